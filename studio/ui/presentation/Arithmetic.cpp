#include "ui/presentation/Arithmetic.h"

#include "ui/Words.h"

namespace pathscope {

namespace {

QString unbroken(QString text)
{
    return text.replace(' ', QChar::Nbsp);
}

Term roundedTerm(double number)
{
    if (!std::isfinite(number))
        return {valueText(number), number};
    const double size = std::abs(number);
    const double rounded = size >= 1 && size < 1e12
                               ? std::round(number * 100) / 100
                               : QString::number(number, 'g', size < 1 ? 3 : 7).toDouble();
    return {QLocale().toString(rounded, 'g', size < 1e12 ? 14 : 7), rounded};
}

} // namespace

Term::Term(double number)
    : Term(roundedTerm(number))
{}

Term::Term(QString written, double worth)
    : text(std::move(written))
    , value(worth)
{}

Term operator+(const Term& a, const Term& b)
{
    return {a.text + (b.value < 0 ? " + (" + b.text + ')' : " + " + b.text), a.value + b.value};
}

Term operator*(const Term& a, const Term& b)
{
    return {a.text + " × " + b.text, a.value * b.value};
}

Term meanOf(const Term& a, const Term& b)
{
    return {'(' + (a + b).text + ") / 2", (a.value + b.value) / 2};
}

Term rootOf(int square)
{
    return {"√" + QString::number(square), std::sqrt(square)};
}

Term named(const QString& name, const Term& term)
{
    return {term.text + " (" + name + ')', term.value};
}

QString equation(const Term& left, double result)
{
    const Term right(result);
    if (left.text == right.text)
        return right.text;
    const bool isExact = std::abs(left.value - right.value) <= 1e-14 * std::abs(right.value);
    return unbroken(left.text + (isExact ? " = " : " ≈ ") + right.text);
}

QString equation(const QString& name, const Term& left, double result)
{
    return unbroken(name + " = " + equation(left, result));
}

QString equation(const QString& name, double value)
{
    return equation(name, Term(value), value);
}

} // namespace pathscope
