// SPDX-License-Identifier: MIT
#pragma once

#include "base/ByteStream.h"
#include "platform/Descriptor.h"
#include "protocol/Protocol.h"

namespace pathscope {

inline Result<> sendReply(const Descriptor& output, protocol::Reply type,
                          std::string_view first = {}, std::string_view second = {})
{
    const protocol::ReplyHeader header{type, std::uint32_t(first.size() + second.size())};
    return output.write(std::string(bytesOf(&header)).append(first).append(second));
}

} // namespace pathscope
