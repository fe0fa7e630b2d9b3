"""The terrain of the level `harbour`. Its level file places things on the terraces listed here."""
import math
import struct
from typing import NamedTuple

SAMPLES = 193
SPACING_CM = 300
CORNER_CM = (-28800, -38400)
SHORE_Z_CM = -120


class Terrace(NamedTuple):
    x: float
    y: float
    z: float
    radius: float
    skirt: float  # how far beyond the radius the slope runs out


TERRACES = (
    Terrace(-4500, -19500, 6000, 1500, 3000),  # the summit
    Terrace(11500, -15000, 1800, 1700, 2500),  # the crypt's gate
    Terrace(12500, 7500, 1800, 1900, 1300),  # the lighthouse
    Terrace(-17500, -2000, 0, 1700, 3500),  # the beach
    Terrace(0, -8000, 600, 3000, 2200),  # the village
)
HILLS = ((-4500, -19500, 5600, 7500), (-14000, -16000, 2600, 5000), (6000, -23000, 3300, 5500),
         (16000, -17500, 2800, 4500), (13000, -5000, 1500, 5000))  # x, y, height, width


def chance(x: int, y: int) -> float:
    """From 0 to 1, and the same in every version of Python."""
    bits = (x * 374761393 + y * 668265263 + 20011) & 0xFFFFFFFF
    for factor in (1274126177, 2246822519):
        bits = (bits ^ bits >> 13) * factor & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32


def ease(edge: float, other_edge: float, value: float) -> float:
    share = min(max((value - edge) / (other_edge - edge), 0), 1)
    return share * share * (3 - 2 * share)


def mix(a: float, b: float, share: float) -> float:
    return a + (b - a) * share


def noise(x: float, y: float, wavelength: float) -> float:
    """From about -1 to 1, in three octaves."""
    total = 0.0
    for octave in (1, 2, 4):
        u, v = x * octave / wavelength + 17 * octave, y * octave / wavelength
        i, j = math.floor(u), math.floor(v)
        rows = [mix(chance(i, j + row), chance(i + 1, j + row), ease(0, 1, u - i)) for row in (0, 1)]
        total += (mix(rows[0], rows[1], ease(0, 1, v - j)) * 2 - 1) / octave
    return total / 1.4


def inland_cm(x: float, y: float) -> float:
    """Roughly the distance to the coast; negative at sea."""
    body = (1 - math.hypot(x / 23500, (y + 13000) / 17000)) * 18000
    headland = 3600 - math.hypot(x - 12500, y - min(max(y, -4000), 7000))
    spit = 2300 - math.hypot(x + 11000, y - min(max(y, -4000), 5000))
    return max(body, headland, spit) + 1500 * noise(x, y, 7000)


def height_cm(x: float, y: float) -> float:
    inland = inland_cm(x, y)
    hills = sum(top * math.exp(-((x - hx) ** 2 + (y - hy) ** 2) / width**2) for hx, hy, top, width in HILLS)
    land = (450 + hills) * (1 + 0.3 * noise(x + 9000, y, 5200)) + 200 * noise(x, y + 5000, 3000)
    cliffs = max(ease(6000, 10000, x), ease(-14000, -22000, y))
    z = SHORE_Z_CM + min(inland, 0) * 0.4 + (land + 900 * cliffs) * ease(0, mix(8000, 1100, cliffs), inland)
    for terrace in TERRACES:
        away = math.hypot(x - terrace.x, y - terrace.y)
        z = mix(terrace.z, z, ease(terrace.radius, terrace.radius + terrace.skirt, away))
    z = mix(-30, z, ease(0, 1800, max(abs(x) - 7200, abs(y + 1000) - 3100)))  # under the quay
    z = mix(-400, z, ease(0, 1, max((abs(x) - 7000) / 1200, (1500 - y) / 300)))  # the bay
    # The bottom drops away at once: over shallows, a falling player would record a safe point in mid-air.
    return z if z > SHORE_Z_CM else max(SHORE_Z_CM + (z - SHORE_Z_CM) * 7, -1400)


def r16() -> bytes:
    heights = (height_cm(CORNER_CM[0] + column * SPACING_CM, CORNER_CM[1] + row * SPACING_CM)
               for row in range(SAMPLES) for column in range(SAMPLES))
    return b"".join(struct.pack("<H", 32768 + round(z * 1.28)) for z in heights)


def is_wild(x: float, y: float) -> bool:
    """Clear of the town and the terraces."""
    in_town = abs(x) < 8200 and y > -5200
    return not in_town and all(math.hypot(x - t.x, y - t.y) > t.radius + 700 for t in TERRACES)
