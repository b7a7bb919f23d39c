"""The eight computer opponents, from the beginner to the expert."""

from tools.deck_art.geometry import hatch
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.costume import jewel, plume, trim
from tools.deck_art.spanish.curves import trace
from tools.deck_art.spanish.pen import (
    band,
    dots,
    flat,
    line,
    oval,
    pair,
    petals,
    place,
    shaded,
    shape,
    star,
)

from .expressions import drop, eye, eyes, mouth
from .medallion import both_sides, medallion, pupil, rays, shoulders, sparkles, strokes

CREAM, PINK, JADE, ORANGE = "#fff3da", "#f59aa4", "#35b596", "#ee7422"


def _tilted(turn: float, *parts: str) -> str:
    return place("".join(parts), turn=turn)


def _eyes(sketch: str, iris: str, lid: str, x: float, y: float, size: float, gaze: float) -> str:
    """A hunter's eyes. The sketch and the lid are those on the right."""
    pupils = pupil(gaze - x, y, size) + pupil(gaze + x, y, size)
    return pair(shape(sketch, iris, 1.8)) + pupils + pair(line(lid, 3.6))


def _nose(x: float, y: float, size: float, colour: str = c.INK) -> str:
    art = shape(both_sides("0,-5 8,-4 8,1 0,7"), colour, 1.6) + line("M-4-2H0", 1.8, c.GREY_LIGHT)
    return place(art, x, y, size)


def rabbit(expression: str = "") -> str:
    marigold = shape(petals(10, 11, 18), ORANGE, 2) + shape(petals(7, 5.5, 10), c.GOLD, 1.5)
    head = _tilted(
        -5,
        shape("-27,-16! -39,-43 -37,-70 -24,-81 -11,-67 -6,-44 -6,-24!", CREAM),
        flat("-20,-24! -30,-46 -25,-71! -15,-50 -13,-26!", PINK),
        shape("7,-24! 9,-48 21,-70 35,-70! 37,-46 28,-16!", CREAM),
        flat("14,-24! 17,-46 26,-62! 29,-44 22,-22!", PINK),
        shape("20,-69! 37,-74 57,-60 68,-32! 48,-39 33,-54", CREAM),
        shaded(
            both_sides("0,-31 23,-25 36,-6 42,12! 52,21! 46,25! 50,33! 37,46 16,54 0,55"),
            CREAM,
            pair(flat(oval(31, 27, 9, 6.5), PINK)),
        ),
        eyes(expression, 18, 3, 1.1, CREAM)
        or pair(shape(oval(18, 4, 11, 13.5), c.WHITE, 2.2) + strokes("11,-16 19,-19 27,-14"))
        + pupil(-16, 5, 8)
        + pupil(16, 5, 8),
        mouth(expression, 26, 1.1)
        or shape("-14,34! 0,30 14,34! 9,46 0,50 -9,46", c.RED_DARK, 2)
        + shape("M-7 32H7V44H-7Z", c.WHITE, 1.8)
        + line("M0 32V44", 1.4)
        + pair(flat("0,22! 20,24! 19,30 9,36 0,30!", CREAM))
        + pair(line("0,24! 0,30! 9,36 20,29", 2.4)),
        pair(line("33,24 62,17|34,30 62,34", 1.3)),
        _nose(0, 20, 0.8, "#e8647c"),
        place(marigold + flat(oval(0, 0, 2.6), c.BROWN), -31, -21),
    )
    kerchief = shaded(
        "-36,44! 36,44! 34,58 18,72 0,86! -18,72 -34,58",
        c.RED,
        flat(dots([(-22, 60), (-8, 64), (8, 64), (22, 59), (0, 75)], 2.6), c.WHITE),
    )
    return medallion("#6dbbea", rays("#88caf0"), shoulders(c.GREEN), kerchief, head)


def tortoise(expression: str = "") -> str:
    skin, fold = "#a6cf62", "#6fa544"
    plates = "44,14! 62,22! 66,42! 50,54! 36,40!|70,48! 78,46! 66,64! 56,59!"
    shell = shaded(
        "M-80 46C-76-26 76-26 80 46A92 92 0 0 1-80 46Z", c.BROWN_DARK, pair(shape(plates, c.BROWN))
    )
    sleepy = pupil(20, 0, 6.5) + shape("M10-3A11 10 0 0 1 32-3Z", fold, 2)
    brow = shape("9,-26! 20,-32 33,-27 40,-17! 30,-22 19,-24", c.WHITE, 1.6)
    fez = (
        shaded("-25,0! -19,-31! 0,-34 19,-31! 25,0! 0,5", c.RED)
        + flat("11,-32! 18,-30! 23.5,-1! 14,2!", c.RED_DARK)
        + line("0,-34 18,-36 29,-26 31,-16", 2.6)
        + shape("31,-18! 37,2! 26,2!", c.GOLD, 2)
    )
    return medallion(
        "#f6a94a",
        rays("#f9bd68"),
        shell,
        shape("M-52 76Q-50 44 0 40Q50 44 52 76A92 92 0 0 1-52 76Z", c.GOLD_LIGHT),
        line("M0 70V90M-46 64Q0 96 46 64", 1.8, c.BROWN),
        shaded("-22,24! 22,24! 23,48 27,62 0,72 -27,62 -23,48", skin),
        strokes("-19,49 0,56 19,49|-18,59 0,65 18,59", fold, 2),
        shaded(
            both_sides("0,-46 27,-39 42,-14 47,12 36,34 0,45"),
            skin,
            flat("-40,22! 0,31 40,22! 31,36 0,44 -31,36", "#d3e68e"),
            pair(flat(oval(33, -27, 3) + oval(39, 13, 2.4), fold)),
        ),
        pair(shape(oval(21, -4, 16), "#eefaf6")),
        pair(band(oval(21, -4, 16.5), c.GOLD, 2.8) + line("M38-6L44-9", 3)),
        eyes(expression, 21, -4, 1.1, fold) or pair(sleepy + brow),
        band("M-5-7Q0-11 5-7", c.GOLD, 2.6),
        pair(flat(oval(4, 15, 1.6, 2.2), c.INK)),
        mouth(expression, 19, 1.1) or pair(line("0,31! 8,28.5 20,27 30,21|28,18 33,23", 2.6)),
        place(fez, 4, -42, turn=8),
    )


def fox(expression: str = "") -> str:
    ear = shape("14,-32! 32,-56 53,-68! 57,-42 44,-10!", ORANGE)
    ear += flat("26,-28! 36,-44 47,-52! 48,-36 41,-18!", CREAM)
    ear += flat("35,-58! 53,-68! 57,-47! 48,-56!", c.INK)
    cheek = "0,50! 8,30 16,17 34,12 54,8! 67,18! 54,22! 57,30! 34,39 14,53"
    head = _tilted(
        6,
        pair(ear),
        shaded(
            both_sides("0,-37 26,-31 44,-12 54,8! 67,18! 54,22! 57,30! 34,39 14,53 0,57"),
            ORANGE,
            pair(flat(cheek, CREAM)) + flat(oval(0, 47, 14, 9), CREAM),
        ),
        eyes(expression, 22, 0, 1, ORANGE)
        or shape("11,5! 20,-6 38,-7! 29,5", "#b9e06a", 1.8)
        + pupil(24, -1, 5.4)
        + line("10,6 20,-6 40,-8", 3.6)
        + line("-11,4 -23,-3 -38,0|-35,-1 -40,-5", 3.6)
        + strokes("13,-15 23,-23 36,-19|-12,-9 -22,-14 -34,-11", c.BROWN_DARK, 2.2),
        mouth(expression, 38, 0.85)
        or line("0,40 0,46|-16,41 -8,46 0,46! 12,44 25,32|22,29 28,33", 2.3),
        _nose(0, 35, 1.05),
        place(plume(0, 0, 0, c.WHITE), -4, -48, 1.1, -26, outline=2.2),
        shape("-30,-31! -38,-42 -22,-55 4,-58 26,-50 29,-40 22,-32!", "#7a2f92"),
        trim("-29,-30 -3,-35 23,-31", 4),
        jewel(-3, -37, 6.5, JADE),
    )
    ruff = shape(
        both_sides("0,34 44,34! 54,42 51,51! 50,61 39,63! 35,72 24,71! 17,79 8,75! 0,80"), c.WHITE
    ) + pair(line("M51 51L34 43M39 63L26 49M24 71L16 54M8 75L5 58", 1.8))
    slashes = pair(strokes("50,58 46,68 44,80|28,72 27,80 26,88", c.GOLD, 3))
    return medallion("#17857f", rays("#23988f"), shoulders("#7a2f92", slashes), ruff, head)


def coyote(expression: str = "") -> str:
    fur, dark = "#d9a566", "#a9703c"
    hat = (
        shaded("-27,-34! -21,-62 -10,-79 0,-82 10,-79 21,-62 27,-34!", c.GOLD_LIGHT)
        + trim("-23,-56 0,-58 23,-56", 4.5, c.RED, c.WHITE)
        + shape(both_sides("0,-50 46,-47 76,-36 80,-22 56,-6 0,0"), c.GOLD)
        + shape(both_sides("0,-40 44,-38 68,-29 54,-14 0,-8"), c.GOLD_DARK, 1.6)
        + pair(line("M0-42l6-5 6 5 6-5 6 5 6-4 5 6 7-4 4 6 7-3 3 6 7-2 2 7 7 1-2 6", 2, c.RED))
    )
    ear = shape("16,-20! 30,-48 50,-66! 55,-38 39,0!", fur)
    ear += flat("28,-18! 36,-38 47,-52! 47,-34 38,-12!", c.BROWN_DARK)
    head = _tilted(
        -7,
        hat,
        pair(ear),
        shaded(
            both_sides("0,-28 24,-23 39,-4 53,14! 44,17! 51,29! 38,31! 24,48 13,62 0,65"),
            fur,
            flat(both_sides("0,24 12,20 28,15 44,17! 51,29! 38,31! 24,48 13,62 0,65"), CREAM),
            flat(both_sides("0,-27! 12,-25! 6,-4 9,20 9,30 0,34"), dark),
        ),
        eyes(expression, 21, 3, 1, fur)
        or _eyes("10,6! 16,-3 33,-2! 25,9", c.GOLD_LIGHT, "9,3 18,-2 35,-2", 21, 2.5, 4.8, 2.5)
        + strokes("-10,-7 -20,-10 -33,-8|11,-11 20,-18 32,-13", c.INK, 2.2),
        mouth(expression, 38, 1.05)
        or shape("-24,37! -10,44 4,44 18,39 31,27! 23,45 8,55 -10,52", c.WHITE, 2.2)
        + line("M-11 44v7M0 45v9M10 43l1 10M17 40l1 9M0 38V44M28 24l6 5", 1.5),
        _nose(0, 33, 1.15),
    )
    stripes = "".join(
        pair(line(f"M{x} {top}L{x - 6} {foot}", 6, colour))
        for x, top, foot, colour in (
            (27, 44, 88, c.GOLD),
            (35, 46, 85, c.RED),
            (43, 48, 82, c.WHITE),
            (57, 56, 74, c.GREEN_LIGHT),
        )
    )
    return medallion("#d6337f", rays("#e04f92"), shoulders("#1683a8", stripes), head)


def owl(expression: str = "") -> str:
    breast = "".join(
        f"M{x - 6} {y}q6 9 12 0"
        for y, reach in ((62, 21), (72, 28), (81, 21))
        for x in range(-reach, reach + 1, 14)
    )
    turban = (
        shape(both_sides("0,-76 26,-71 44,-54 46,-36 36,-26! 0,-30!"), c.WHITE)
        + line("0,-32 18,-52 38,-61|8,-30 26,-41 45,-45|0,-32 -18,-52 -38,-61", 1.8)
        + line("-8,-30 -26,-41 -45,-45|-14,-49 4,-64 22,-72", 1.8)
        + shape("0,-46! -7,-62 -3,-76 7,-85! 6,-72 8,-60", JADE, 2)
        + place(shape(petals(8, 9, 14), c.GOLD, 2) + shape(oval(0, 0, 5.5), c.RED, 1.4), 0, -42)
    )
    return medallion(
        "#3d3391",
        sparkles(c.GOLD_LIGHT, (-70, -8, 7), (72, 2, 6), (-72, 28, 4), (68, 32, 4), (-52, -60, 4)),
        shoulders(c.GREEN_DARK),
        shape("M-36 40H36Q42 66 32 86A92 92 0 0 1-32 86Q-42 66-36 40Z", CREAM),
        line(breast, 2.2, c.BROWN),
        pair(trim("38,44 42,64 37,83", 4.5)),
        pair(shape("34,-32! 54,-36 68,-48! 66,-34! 72,-33! 63,-20 50,-10!", c.BROWN_DARK)),
        shape(both_sides("0,-42 38,-34 56,-6 56,24 36,48 0,57"), c.BROWN),
        shape(both_sides("0,-6! 14,-22 36,-20 49,2 45,28 24,43 0,44!"), CREAM, 2),
        pair(place(flat(star(14, 18, 24), c.TAN), 24, 7)),
        eyes(expression, 24, 9, 1.4, c.BROWN)
        or pair(shape(oval(24, 7, 16), c.GOLD) + shape("M9 1A16 16 0 0 1 38-1Z", c.BROWN, 2.2))
        + pupil(-23, 10, 8)
        + pupil(23, 10, 8)
        + pair(shape("0,0! 12,-19 32,-26 56,-25! 34,-16 16,-11", c.BROWN_DARK, 2)),
        shape(oval(0, 38, 11, 11), c.RED_DARK, 2) * (expression == "pleased"),
        shape(both_sides("0,14 8,21 6,33 0,45!"), c.GOLD_DARK, 2.2),
        line("M-2 20v9", 2, c.GOLD_LIGHT),
        turban,
    )


def wolf(expression: str = "") -> str:
    fur, dark, pale = "#8e99ab", "#545d72", "#f1f2f4"
    ruff = "56,6! 50,9! 64,26! 53,27! 57,43! 43,42! 41,56! 29,52! 20,65! 12,61! 0,70!"
    ear = shape("14,-42! 28,-64 44,-75! 52,-52 45,-22!", dark)
    ear += flat("26,-40! 33,-54 42,-62! 44,-48 41,-30!", pale)
    plate = shape("M30 44Q58 40 72 57L52 76Q36 66 30 44Z", c.GREY_LIGHT)
    return medallion(
        "#b5262c",
        rays("#c63c39"),
        shoulders(c.BLUE_DARK),
        pair(plate + trim("32,52 40,68 51,76", 3.6, beads=c.INK)),
        trim("-34,66 0,79 34,66", 4.5, beads=c.BLUE),
        pair(ear),
        shaded(
            both_sides(f"0,-48 26,-42 45,-22 {ruff}"),
            fur,
            flat(both_sides("0,14 12,4 30,6 44,14! 40,20! 47,33! 35,35! 33,46! 20,52 0,69!"), pale),
            flat(both_sides("0,-47! 20,-44! 13,-31! 17,-30! 7,-12 9,18! 0,20"), dark),
            pair(flat("9,-9! 20,-25 35,-24! 24,-18", pale)),
        ),
        eyes(expression, 24, -5, 1.05, fur)
        or _eyes("11,-2! 19,-10 36,-13! 29,-1", c.GOLD, "9,-2 19,-10 39,-15", 24, -5.5, 4.4, 0),
        strokes("33,-34 32,-26 30,-17|27,2 26,8 24,15", "#f0b4ac", 2),
        mouth(expression, 34, 1.15)
        or shape(both_sides("0,40 15,42 12,53 0,57"), pale, 2.2)
        + pair(shape("9,44! 16,41! 13,52!", c.WHITE, 1.5))
        + pair(flat("0,24! 19,22! 22,36 12,44 0,40!", pale))
        + pair(line("11,6 17,19 22,33 14,43 0,40! 0,32", 2.4)),
        _nose(0, 26, 1.45),
    )


def falcon(expression: str = "") -> str:
    slate = "#46587c"
    scarf = "M-44 42Q0 62 52 30Q66 42 70 60A92 92 0 0 1-62 68Q-56 52-44 42Z"
    wrap = trace("-42,36! -4,48 30,40 53,22! 60,40! 34,62 -6,70 -47,56!")
    checks = line(hatch(wrap, 8, 40) + hatch(wrap, 8, 130), 2.8, c.RED)
    return medallion(
        "#f3d08a",
        rays("#f8e0a8"),
        shape(scarf, c.BROWN_DARK),
        trim("-22,66 -16,88", 5) + trim("22,62 10,90", 5),
        shaded(
            "-43,-30! -30,-54 0,-65 32,-56 51,-28! 58,-10! 53,-10! 59,10! 54,9! 56,36! 0,60! "
            "-40,44! -35,20 -40,0",
            slate,
            flat("-42,-28! -20,-22 14,-18 27,0 28,24 36,48! 0,60! -40,44! -35,20 -40,0", CREAM),
            flat("-26,-34! 12,-36 14,-14 7,4 5,22 -4,28! -11,12 -15,-4 -25,-14", "#252c44"),
            strokes("0,-56 18,-51 32,-40|30,-30 39,-20 43,-6|38,4 43,14 44,24", "#7f93b8", 2.2),
            strokes("-26,18 -25,24 -26,30|-17,28 -16,34 -16,40|15,24 17,30 17,36", c.BROWN, 2),
        ),
        shape("-58,-3! -44,-8 -22,-4! -34,6 -50,6", c.GREY),
        shaded(
            "-42,-34! -60,-27 -72,-10 -68,14! -61,0 -54,-1! -48,-5 -20,-2! -30,-16",
            c.GREY_DARK,
            flat("-42,-34! -54,-31! -50,-18 -48,-5! -20,-2! -30,-16", c.GOLD),
            line("-59,-21 -65,-13 -67,-5", 2.2, c.GREY),
        ),
        flat(oval(-43, -21, 2.6), c.INK),
        shape(oval(-8, -23, 16), c.GOLD, 2)
        + place(eye(expression, slate, brow=CREAM), -8, -23, 1.25)
        if expression
        else shape(oval(-8, -23, 13.5, 12.5), c.GOLD, 2)
        + pupil(-9, -22, 8.6)
        + flat("-28,-26! -24,-44! 12,-44! 10,-36!", slate)
        + strokes("-30,-25 -10,-32 16,-37", c.INK, 2.8)
        + strokes("-28,-33 -10,-40 12,-43", CREAM, 1.8),
        shape("-58,-1! -40,-4 -18,-6! -30,10 -48,10", c.RED_DARK, 2) * (expression == "pleased"),
        drop(-2, 4, 1.3) * (expression == "sad"),
        shaded(wrap, c.WHITE, checks),
        line("-44,46 -4,58 32,51 56,31", 1.8),
    )


def jaguar(expression: str = "") -> str:
    fur = "#f4ad33"
    feather = shape("0,-40! -9,-62 -8,-78 0,-90! 8,-78 9,-62", JADE, 2) + line("M0-50V-78", 1.4)
    feathers = "".join(
        place(feather, turn=turn) for turn in (-56, 56, -42, 42, -28, 28, -14, 14, 0)
    )
    rosette = flat(oval(0, 0, 5), c.BROWN) + line("M-5-2Q-4-6 1-5M5-2Q6 2 3 4M-1 5Q-4 5-5 2", 2.8)
    spots = "".join(place(rosette, x, y) for x, y in ((42, 12), (36, 28), (33, -22))) + flat(
        dots([(7, -22), (17, -24), (6, -13), (45, -4), (28, 15), (47, 24)], 2.4), c.INK
    )
    crown = shape(both_sides("0,-68! 9,-52! 21,-62! 24,-47! 38,-54! 33,-31! 0,-35"), c.GOLD) + trim(
        "-33,-33 0,-38 33,-33", 4.6, c.RED, c.GOLD_LIGHT
    )
    beads = [(x, 76 - x * x / 88) for x in (-46, 46, -36, 36, -25, 25, -13, 13)]
    return medallion(
        "#10402f",
        feathers,
        shoulders(c.RED),
        "".join(shape(oval(x, y, 7), JADE, 2) for x, y in beads),
        jewel(0, 76, 10, JADE),
        pair(shape(oval(44, -29, 15), fur) + flat(oval(44, -28, 8.5), c.INK)),
        shaded(both_sides("0,-41 30,-35 48,-14 55,14 45,39 22,55 0,60"), fur, pair(spots)),
        pair(flat("9,4! 16,-12 37,-12 38,-2 26,9", CREAM)),
        eyes(expression, 24, -1, 1.05, fur)
        or _eyes("12,3! 19,-6 36,-7! 29,4", "#a7e08a", "10,9 12,1 19,-6 39,-8", 24, -1, 4.8, 0),
        flat(both_sides("0,-6 6,2 11,20! 0,22"), c.GOLD_DARK),
        shape(oval(0, 39, 25, 19), CREAM, 2.2) + mouth(expression, 31, 1.1)
        if expression
        else shape(oval(0, 49, 15, 11), CREAM, 2.2)
        + pair(shape("9,44! 17,42! 13,55!", c.WHITE, 1.6))
        + pair(shape("0,24! 14,21 25,31 22,43 10,45 0,39!", CREAM, 2.2))
        + pair(flat(dots([(12, 34), (18, 32), (16, 39)], 1.2), c.INK)),
        pair(line("24,34 44,36 62,44|23,39 40,45 52,54", 1.4, c.WHITE)),
        _nose(0, 23, 1.25, "#a8433c"),
        crown,
        jewel(0, -49, 6, JADE),
    )


ANIMALS = {
    draw.__name__: draw for draw in (rabbit, tortoise, fox, coyote, owl, wolf, falcon, jaguar)
}
