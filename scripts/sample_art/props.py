"""What stands on the island. A geometry has one colour, so each colour of a prop is a mesh of its own."""
import math
from collections.abc import Iterator

import island
from island import chance
from solids import Mesh, Point, circle, rectangle, turned

WAREHOUSES: tuple[tuple[float, float], ...] = ((-5400, -2900), (-2900, -2900), (2900, -2900), (5400, -2900))
HOUSES = (20, 55, 125, 160, 195, 232, 270, 308, 345)  # degrees round the village square


def gabled(length: float, width: float, eaves: float, ridge: float) -> tuple[Mesh, Mesh]:
    """Walls and roof."""
    walls = Mesh().box((0, 0, -100), (length, width, eaves + 100))
    roof = Mesh().loft(rectangle(0, 0, eaves, length + 120, width + 140), rectangle(0, 0, ridge, length - 100, 0))
    return walls, roof.box((length / 4, width / 5, eaves), (70, 70, ridge - eaves + 40))


def town() -> dict[str, Mesh]:
    sheds, slates, houses, tiles, doors = Mesh(), Mesh(), Mesh(), Mesh(), Mesh()
    for x, y in WAREHOUSES:
        walls, roof = gabled(2000, 1300, 620, 1000)
        sheds.add(walls, (x, y, 0))
        slates.add(roof, (x, y, 0))
        doors.box((x, y + 650, 0), (420, 30, 420))
        for offset in (-750, -480, 480, 750):
            doors.box((x + offset, y + 650, 320), (130, 20, 170))
    for angle in HOUSES:
        x, y, _ = turned((2350, 0, 0), angle)
        storeys = 1 + angle % 2
        walls, roof = gabled(950, 680, 80 + 260 * storeys, 400 + 260 * storeys)
        front = Mesh().box((0, 340, 0), (130, 20, 230))
        for storey in range(storeys):
            for offset in (-290, 290):
                front.box((offset, 340, 120 + 260 * storey), (110, 20, 110))
        for whole, part in ((houses, walls), (tiles, roof), (doors, front)):
            whole.add(part, (x, y - 8000, 600), angle + 90)
    return {"warehouses": sheds, "warehouse_roofs": slates, "houses": houses, "house_roofs": tiles, "doors": doors}


def boat() -> dict[str, Mesh]:
    """Its origin is on the waterline."""
    outline = ((-600, -150), (-100, -220), (380, -170), (720, 0), (380, 170), (-100, 220), (-600, 150))
    hull = Mesh().loft([(x * 0.8, y * 0.5, -80) for x, y in outline], [(x, y, 150) for x, y in outline])
    hull.box((-380, 0, 150), (300, 220, 150)).beam((100, 0, 150), (100, 0, 1400), 26)
    sails = Mesh().loft(rectangle(-240, 0, 380, 640, 8), rectangle(70, 0, 1370, 20, 8))
    sails.loft(rectangle(410, 0, 260, 540, 8), rectangle(130, 0, 1200, 10, 8))
    return {"boat_hull": hull, "boat_sails": sails}


def crane() -> Mesh:
    mesh = Mesh()
    for foot, head in zip(rectangle(0, 0, 0, 480, 480), rectangle(0, 0, 900, 220, 220)):
        mesh.beam(foot, head, 50)
    mesh.box((0, 0, 420), (410, 410, 40)).box((-60, 0, 900), (480, 320, 280)).box((-380, 0, 940), (180, 260, 180))
    mesh.beam((150, 0, 1000), (1300, 0, 1750), 110).beam((-100, 0, 1180), (-100, 0, 1600), 40)
    mesh.beam((-100, 0, 1590), (1280, 0, 1745), 40).beam((1300, 0, 900), (1300, 0, 1750), 12)
    return mesh.box((1300, 0, 740), (160, 160, 160))


def lighthouse() -> dict[str, Mesh]:
    white, red = Mesh().lathe(12, (520, -100), (520, 120)), Mesh()
    for band in range(5):
        (red if band % 2 else white).lathe(12, *((420 - 32 * n, 120 + 480 * n) for n in (band, band + 1)))
    red.lathe(12, (270, 2520), (390, 2600), (390, 2660)).lathe(12, (290, 2950), (0, 3230))
    return {"lighthouse_tower": white, "lighthouse_bands": red,
            "lighthouse_lamp": Mesh().lathe(12, (200, 2660), (200, 2950))}


def gate() -> Mesh:
    """One walks through it along X."""
    mesh = Mesh()
    for side in (-1, 1):
        mesh.box((0, side * 210, -20), (110, 110, 70)).box((0, side * 210, 50), (70, 70, 340))
    return mesh.box((0, 0, 390), (100, 560, 60)).loft(rectangle(0, 0, 450, 80, 440), rectangle(0, 0, 550, 80, 0))


def pier() -> Mesh:
    """It runs along X from its origin, with its deck at that height."""
    mesh = Mesh().box((2000, 0, -40), (4000, 600, 40))
    for x in range(400, 4000, 700):
        for side in (-1, 1):
            mesh.beam((x, side * 325, -900), (x, side * 325, 70), 50)
    return mesh


def ring_of_stones() -> Mesh:
    mesh = Mesh()
    for index in range(9):
        stone = Mesh().loft(rectangle(0, 0, -50, 130, 220), rectangle(0, 0, 480 + 200 * chance(index, 3), 90, 150))
        mesh.add(stone, turned((1250, 0, 0), 40 * index + 30), 40 * index + 30)
    return mesh


def boulder(seed: int) -> Mesh:
    return Mesh().loft(*([(x * (0.8 + 0.4 * chance(seed, side)), y * (0.8 + 0.4 * chance(side, seed)), z)
                          for side, (x, y, _) in enumerate(circle(radius, z, 6))]
                         for radius, z in ((200, -250), (230, 60), (110, 210))))


def wild_spots(count: int, seed: int) -> Iterator[tuple[int, Point, float]]:
    """An index, a point on the ground and the gradient there."""
    for index in range(count):
        x, y = chance(index, seed) * 52000 - 26000, chance(index, seed + 1) * 46000 - 33000
        z = island.height_cm(x, y)
        if island.is_wild(x, y):
            yield index, (x, y, z), math.hypot(island.height_cm(x + 100, y) - z, island.height_cm(x, y + 100) - z) / 100


def wilderness() -> dict[str, Mesh]:
    trunk = Mesh().beam((0, 0, -120), (0, 0, 330), 50)
    pine = Mesh().lathe(6, (300, 260), (0, 800)).lathe(6, (210, 600), (0, 1130))
    oak = Mesh().lathe(5, (170, 290), (370, 480), (300, 720), (0, 860))
    trunks, pines, oaks, rocks = Mesh(), Mesh(), Mesh(), Mesh()
    for index, at, gradient in wild_spots(2600, 100):
        if 250 < at[2] < 4600 and gradient < 0.7 and island.noise(at[0] - 3000, at[1] + 700, 8000) > -0.08:
            yaw, scale = 360 * chance(index, 7), 0.8 + 0.55 * chance(index, 8)
            trunks.add(trunk, at, yaw, scale)
            crowns, crown = (pines, pine) if at[2] > 600 + 1600 * chance(index, 9) else (oaks, oak)
            crowns.add(crown, at, yaw, scale)
    for index, at, gradient in wild_spots(2200, 200):
        if -1000 < at[2] < -60 or (at[2] > 0 and gradient < 0.8 and index % 22 == 0):
            rocks.add(boulder(index), (at[0], at[1], max(at[2], -230)), index, 0.7 + 1.3 * chance(index, 5))
    return {"trunks": trunks, "pines": pines, "oaks": oaks, "rocks": rocks}


def pillars() -> Mesh:
    """The two rows in the crypt's great hall."""
    pillar = Mesh().box((0, 0, 0), (190, 190, 60)).lathe(8, (75, 60), (62, 520), (105, 590))
    mesh = Mesh()
    for x in range(2900, 5400, 800):
        for y in (-750, 750):
            mesh.add(pillar, (x, y, 0))
    return mesh


def tomb() -> Mesh:
    mesh = Mesh().box((0, 0, 0), (300, 150, 110))
    return mesh.loft(rectangle(0, 0, 110, 330, 180), rectangle(0, 0, 135, 330, 180), rectangle(0, 0, 175, 250, 60))


def buildings() -> dict[str, Mesh]:
    brazier = Mesh().lathe(6, (45, 0), (16, 30), (16, 100), (60, 140)).lathe(5, (42, 140), (0, 240))
    return {**town(), **boat(), **lighthouse(), "crane": crane(), "gate": gate(), "pier": pier(), "tomb": tomb(),
            "standing_stones": ring_of_stones(), "pillars": pillars(), "brazier": brazier}
