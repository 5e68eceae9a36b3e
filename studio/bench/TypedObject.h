#pragma once

#include "base/Json.h"
#include "base/Strings.h"

#include <map>
#include <set>

namespace pathscope {

/// An object that someone has typed. It keeps the first complaint, which names its key.
class TypedObject
{
public:
    explicit TypedObject(const Json& json)
    {
        if (!json.is_object())
            m_status =
                fail(Text::tr("{0} should be an object in braces", excerpt(writeJson(json))));
        for (const auto& item : json.items())
            m_unread[plainKey(item.key())] = item.value();
    }

    /// Parsing keeps only the last of two equal keys, so this looks at the text, which must be
    /// JSON.
    static Result<> checkKeysDiffer(std::string_view text)
    {
        Result<> status;
        std::map<int, std::set<std::string>> keysAtDepth;
        const auto visit = [&](int depth, Json::parse_event_t event, const Json& key) {
            if (event == Json::parse_event_t::object_start)
                keysAtDepth[depth + 1].clear();
            if (event == Json::parse_event_t::key && status
                && !keysAtDepth[depth].insert(plainKey(key.get<std::string>())).second)
                status = fail(Text::tr("the key {0} is given twice in one object; keep only one",
                                       excerpt(key.get<std::string>())));
            return false; // Nothing is kept.
        };
        std::ignore = Json::parse(text, visit, true, true);
        return status;
    }

    /// Null if it is absent.
    Json take(const std::string& key)
    {
        m_known.push_back(key);
        const auto found = m_unread.extract(key);
        return found ? found.mapped() : Json();
    }

    /// A list of one may be written without brackets.
    Json takeList(const std::string& key)
    {
        const Json value = take(key);
        return value.is_array() || value.is_null() ? value : Json::array({value});
    }

    void read(const std::string& key, std::string& text)
    {
        if (const Json value = take(key); check(key, value, value.is_string(), Text::tr("a text")))
            text = value;
    }

    void read(const std::string& key, std::vector<std::string>& texts)
    {
        for (const Json& value : takeList(key)) {
            if (check(key, value, value.is_string(), Text::tr("a text")))
                texts.push_back(value);
        }
    }

    void read(const std::string& key, bool& flag)
    {
        if (const Json value = take(key); check(key, value, value.is_boolean(), "true, false"))
            flag = value;
    }

    template <typename Number>
    void read(const std::string& key, Number& number, double least, double most = INT32_MAX)
    {
        const Json value = take(key);
        const double given = value.is_number() ? value.get<double>() : NAN;
        if (check(key, value, given >= least && given <= most && double(Number(given)) == given,
                  std::is_integral_v<Number>
                      ? Text::tr("a whole number from {0} to {1}", least, most)
                      : Text::tr("a number from {0} to {1}", least, most)))
            number = Number(given);
    }

    void complain(const Result<>& result) { m_status = m_status ? result : m_status; }

    Result<> finish() const
    {
        if (m_status && !m_unread.empty())
            return fail(Text::tr("{0} is not one of {1}", excerpt(m_unread.begin()->first),
                                 joined(m_known)));
        return m_status;
    }

    /// Passes `isGood` on, and complains if a value that is given is not.
    bool check(const std::string& key, const Json& value, bool isGood, const std::string& wanted)
    {
        if (!value.is_null() && !isGood)
            complain(fail(Text::tr("{0} is {1}, but should be: {2}", key, excerpt(writeJson(value)),
                                   wanted)));
        return isGood;
    }

private:
    static std::string plainKey(std::string_view typed)
    {
        std::string key = lowered(trimmed(typed));
        std::ranges::replace(key, '_', '-');
        return key;
    }

    std::map<std::string, Json> m_unread;
    std::vector<std::string> m_known;
    Result<> m_status;
};

} // namespace pathscope
