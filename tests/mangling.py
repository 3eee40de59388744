"""Damages a sample file at random, for the fuzz tests."""

import io
import zipfile

SHRAPNEL = [
    *(bytes([byte]) for byte in b"\"',;|=`{}[]<>\\-.\n\x00\xff"),
    b"999999999999",
    b"-1",
    b"1e999",
    b"null",
    b"{}",
    b"\xef\xbb\xbf",
]


def mangled(data, rng):
    """In a zip, it is usually one of the files inside that is damaged, or the checksum would catch it all."""
    if data.startswith(b"PK") and rng.random() < 0.8:
        with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(out := io.BytesIO(), "w") as result:
            victim = rng.choice(
                [name for name in packed.namelist() if "sheet" in name or "content" in name or "book" in name]
            )
            for name in packed.namelist():
                result.writestr(name, mangled(packed.read(name), rng) if name == victim else packed.read(name))
        return out.getvalue()
    for _ in range(rng.choice([1, 1, 2, 5])):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        piece = rng.choice([b"", rng.choice(SHRAPNEL), rng.randbytes(2), data[other : other + rng.randrange(40)]])
        data = data[:at] + piece + data[at + rng.choice([0, 1, 1, 8]) :]
    return data
