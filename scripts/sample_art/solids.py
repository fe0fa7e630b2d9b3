"""Small low-polygon solids in Unreal's frame (centimetres, Z up), and their files."""
import json
import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

Point = tuple[float, float, float]


def turned(point: Point, yaw_deg: float) -> Point:
    cosine, sine = math.cos(math.radians(yaw_deg)), math.sin(math.radians(yaw_deg))
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine, point[2]


def rectangle(x: float, y: float, z: float, along: float, across: float) -> list[Point]:
    return [(x + i * along / 2, y + j * across / 2, z) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def circle(radius: float, z: float, sides: int) -> list[Point]:
    return [turned((radius, 0, z), 360 * (side + 0.5) / sides) for side in range(sides)]


@dataclass
class Mesh:
    vertices: list[Point] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)

    def loft(self, *rings: Sequence[Point]) -> "Mesh":
        """Skins rings of equal length, each running anticlockwise about the way to the next, and caps the ends."""
        first, sides = len(self.vertices), len(rings[0])
        self.vertices += [point for ring in rings for point in ring]
        top = len(self.vertices) - sides
        faces = []
        for low in range(first, top, sides):
            for side in range(sides):
                a, b = low + side, low + (side + 1) % sides
                faces += [(a, b, b + sides), (a, b + sides, a + sides)]
        for side in range(1, sides - 1):
            faces += [(first, first + side + 1, first + side), (top, top + side, top + side + 1)]
        self.triangles += [face for face in faces if len({self.vertices[corner] for corner in face}) == 3]
        return self

    def box(self, foot: Point, size: Point) -> "Mesh":
        x, y, z = foot
        return self.loft(rectangle(x, y, z, size[0], size[1]), rectangle(x, y, z + size[2], size[0], size[1]))

    def beam(self, low: Point, high: Point, width: float) -> "Mesh":
        return self.loft(rectangle(*low, width, width), rectangle(*high, width, width))

    def lathe(self, sides: int, *profile: tuple[float, float]) -> "Mesh":
        """The profile is (radius, height) from the bottom up."""
        return self.loft(*(circle(radius, z, sides) for radius, z in profile))

    def add(self, other: "Mesh", at: Point, yaw_deg: float = 0, scale: float = 1) -> "Mesh":
        first = len(self.vertices)
        for vertex in other.vertices:
            x, y, z = turned(vertex, yaw_deg)
            self.vertices.append((at[0] + x * scale, at[1] + y * scale, at[2] + z * scale))
        self.triangles += [(first + a, first + b, first + c) for a, b, c in other.triangles]
        return self

    def obj(self) -> bytes:
        """In centimetres with Y up, as Unreal exports it."""
        lines = [f"v {round(x)} {round(z)} {round(y)}\n" for x, y, z in self.vertices]
        lines += [f"f {a + 1} {c + 1} {b + 1}\n" for a, b, c in self.triangles]
        return "".join(lines).encode()

    def glb(self) -> bytes:
        """In metres with Y up, as Unreal exports it."""
        points = [(round(x) / 100, round(z) / 100, round(y) / 100) for x, y, z in self.vertices]
        positions = b"".join(struct.pack("<3f", *point) for point in points)
        indices = b"".join(struct.pack("<3H", a, c, b) for a, b, c in self.triangles)
        text = json.dumps({
            "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": len(points), "type": "VEC3",
                           "min": [min(axis) for axis in zip(*points)], "max": [max(axis) for axis in zip(*points)]},
                          {"bufferView": 1, "componentType": 5123, "count": len(indices) // 2, "type": "SCALAR"}],
            "bufferViews": [{"buffer": 0, "byteLength": len(positions)},
                            {"buffer": 0, "byteOffset": len(positions), "byteLength": len(indices)}],
            "buffers": [{"byteLength": len(positions + indices)}]}).encode()
        chunks = b""
        for kind, data, filler in ((b"JSON", text, b" "), (b"BIN\0", positions + indices, b"\0")):
            data += filler * (-len(data) % 4)
            chunks += struct.pack("<I", len(data)) + kind + data
        return b"glTF" + struct.pack("<2I", 2, 12 + len(chunks)) + chunks
