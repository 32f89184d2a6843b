"""Opens and reseals saves and replays, by the layout in docs/files.md."""

import struct

HEADER = struct.Struct("<8sQQ4sIiI")
ENTRY = struct.Struct("<HHI")
MASK = 2**64 - 1
GOLDEN_RATIO = 0x9E3779B97F4A7C15


def checksum(body):
    def fold(lane, word):
        product = (lane ^ word) * GOLDEN_RATIO & MASK
        return product ^ product >> 29

    lanes = [fold(1, len(body)), *range(2, 9)]
    whole_blocks = len(body) // 64 * 8
    for index, word in enumerate(struct.unpack_from(f"<{len(body) // 8}Q", body)):
        lane = index % 8 if index < whole_blocks else 1
        lanes[lane] = fold(lanes[lane], word)
    lanes[2] = fold(lanes[2], int.from_bytes(body[len(body) // 8 * 8 :], "little"))
    result = 0
    for lane in lanes:
        result = result + (lane + 1) * GOLDEN_RATIO & MASK
        result = (result ^ result >> 30) * 0xBF58476D1CE4E5B9 & MASK
        result = (result ^ result >> 27) * 0x94D049BB133111EB & MASK
        result ^= result >> 31
    return result


class Archive:
    def __init__(self, contents):
        self.magic, _, _, self.kind, self.format, self.rules, at = HEADER.unpack_from(contents)
        self.entries, self.widths = {}, {}
        while at < len(contents):
            name_size, width, size = ENTRY.unpack_from(contents, at)
            at += ENTRY.size + name_size
            name = contents[at - name_size : at].decode()
            self.entries[name], self.widths[name] = bytearray(contents[at : at + size]), width
            at += size

    def put(self, name, row, value):
        width = self.widths[name]
        self.entries[name][row * width : (row + 1) * width] = (value % 256**width).to_bytes(
            width, "little"
        )
        return self

    def sealed(self):
        body = b"".join(
            ENTRY.pack(len(name), self.widths.get(name, 1), len(value)) + name.encode() + value
            for name, value in self.entries.items()
        )
        fields = (HEADER.size + len(body), self.kind, self.format, self.rules, HEADER.size)
        checked = HEADER.pack(self.magic, 0, *fields)[16:] + body
        return self.magic + struct.pack("<Q", checksum(checked)) + checked
