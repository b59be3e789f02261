"""Icons in a 48 × 48 box, in the colour of the text around them."""

from rainbowcards.art.svg import path, star, stroke


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


def _frame(x: int, y: int, width: int, height: int, r: int = 4) -> str:
    across, down = width - 2 * r, height - 2 * r
    return f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r}-{r} {r}h-{across}q-{r} 0-{r}-{r}v-{down}q0-{r} {r}-{r}Z"


_SPEAKER = "M6 19h7L23 10V38L13 29H6Z"
_SHIELD = "M24 5Q32 10 40 10C41 28 35 38 24 43C13 38 7 28 8 10Q16 10 24 5Z"
_TRAY = "M8 32v5q0 4 4 4H36q4 0 4-4v-5"
_SLASH = "M7 6L41 42"

# Each icon is its lines, then its solid shapes.
ICONS = {
    "home": ("M5 24L24 7L43 24", "M12 26L24 15L36 26V41H29V30H19V41H12Z"),
    "menu": ("M8 12H40M8 24H40M8 36H40", ""),
    "close": ("M11 11L37 37M37 11L11 37", ""),
    "back": ("M30 9L15 24L30 39", ""),
    "next": ("M18 9L33 24L18 39", ""),
    "first": ("M36 10L22 24L36 38M12 10V38", ""),
    "last": ("M12 10L26 24L12 38M36 10V38", ""),
    "play": ("", "M14 8L40 24L14 40Z"),
    "pause": ("", "M12 9h7V39H12ZM29 9h7V39H29Z"),
    "plus": ("M24 9V39M9 24H39", ""),
    "minus": ("M9 24H39", ""),
    "check": ("M8 26L19 37L40 12", ""),
    "undo": ("M14 18H29a11 11 0 0 1 0 22H17", "M18 8V28L6 18Z"),
    "rematch": ("M8 22A16 16 0 0 1 35 13M40 26A16 16 0 0 1 13 35", "M41 7V19H29ZM7 41V29H19Z"),
    "hint": (
        "M20 43h8M4 19H6M42 19h2M8 6l2 2M40 6l-2 2",
        "M19 36C19 29 12 28 12 19a12 12 0 0 1 24 0C36 28 29 29 29 36Z",
    ),
    "speak": (
        "M13 7H35q8 0 8 8V26q0 8-8 8H23L13 42V34q-8 0-8-8V15q0-8 8-8ZM16 19v3M24 15V26M32 18v5",
        "",
    ),
    "sound": ("M30 18q5 6 0 12M36 11q12 13 0 26", _SPEAKER),
    "mute": ("M31 18L43 30M43 18L31 30", _SPEAKER),
    "rules": ("M24 12Q15 6 5 9V37Q15 34 24 40Q33 34 43 37V9Q33 6 24 12V40", ""),
    "settings": (
        _ring(24, 24, 10),
        "".join(
            f"M{corners}Z"
            for corners in (
                "21 5h6l1 7h-8",
                "21 43h6l1-7h-8",
                "5 21v6l7 1v-8",
                "43 21v6l-7 1v-8",
                "8.5 12.5l4-4l6 4.5l-5.5 5.5",
                "39.5 12.5l-4-4l-6 4.5l5.5 5.5",
                "8.5 35.5l4 4l6-4.5l-5.5-5.5",
                "39.5 35.5l-4 4l-6-4.5l5.5-5.5",
            )
        ),
    ),
    "fast": ("", "M6 12L23 24L6 36ZM26 12L43 24L26 36Z"),
    "timer": (
        "M11 5H37M11 43H37M14 5C14 20 22 20 22 24S14 28 14 43M34 5C34 20 26 20 26 24S34 28 34 43",
        "M17 42L24 34L31 42Z",
    ),
    "language": (_ring(24, 24, 19) + "M5 24H43M24 5C12 15 12 33 24 43C36 33 36 15 24 5", ""),
    "eye": ("M4 24C14 7 34 7 44 24C34 41 14 41 4 24Z", _ring(24, 24, 5)),
    "eye-closed": ("M5 18C15 32 33 32 43 18M11 25L7 31M19 29L18 36M29 29L30 36M37 25L41 31", ""),
    "memory": (
        "M15 30C3 30 2 15 13 14C14 4 28 3 31 10C45 7 48 27 36 28C33 35 20 36 15 30Z",
        _ring(12, 38, 2) + _ring(5, 44, 0.8) + _ring(17, 20, 1) + _ring(24, 20, 1) + _ring(31, 20, 1),
    ),
    "people": (
        "",
        _ring(16, 14, 6) + _ring(35, 19, 4.5) + "M4 40C4 21 28 21 28 40ZM34 40Q34 33 31 30C38 27 44 32 44 40Z",
    ),
    "phone": (_frame(13, 4, 22, 40) + "M22 37h4", ""),
    "tablet": (_frame(4, 9, 40, 30) + "M37 23v2", ""),
    "link": ("M22 14l4-4a8.5 8.5 0 0 1 12 12l-4 4M26 34l-4 4a8.5 8.5 0 0 1-12-12l4-4M18 30L30 18", ""),
    "qr": (
        "M7 7H19V19H7ZM29 7H41V19H29ZM7 29H19V41H7Z",
        "M28 28h3v3h-3ZM39 28h3v3h-3ZM34 34h2v2h-2ZM28 39h3v3h-3ZM39 39h3v3h-3Z",
    ),
    "download": (_TRAY + "M24 6V29M14 20L24 30L34 20", ""),
    "upload": (_TRAY + "M24 31V8M14 17L24 7L34 17", ""),
    "print": ("M14 16V6H34V16M14 28H34V42H14Z", "M8 17H40q3 0 3 3V34H36V27H12V34H5V20q0-3 3-3Z"),
    "chart": ("", "M7 27h7V41H7ZM20.5 8h7V41h-7ZM34 18h7V41H34Z"),
    "school": ("M43 19V31", "M24 8L44 18L24 28L4 18ZM13 29L24 34L35 29V36Q24 44 13 36Z"),
    "offline": ("M4 18Q24 1 44 18M12 27Q24 16 36 27" + _SLASH, _ring(24, 37, 3)),
    "away": ("M6 23H22L6 41H22M29 7H42L29 22H42", ""),
    "trash": ("M7 13H41M18 12V6H30V12M11 14L13 42H35L37 14M20 22V34M28 22V34", ""),
    "clock": (_ring(24, 24, 19) + "M24 13V25L32 29", ""),
    "shield": ("", _SHIELD),
    "no-shield": (_SHIELD + _SLASH, ""),
    "hand": (
        "",
        "M17 27V7a3 3 0 0 1 6 0V21q4-4 6 1q4-3 6 2q5-2 5 3V33Q40 44 29 44Q21 44 17 39L8 28Q10 23 17 31Z",
    ),
    "arrow": ("M7 24H40M27 11L41 24L27 37", ""),
    "star": ("", star(24, 26, 22, 10)),
    "crown": ("M11 41H37", "M10 34L5 13L16 22L24 8L32 22L43 13L38 34Z"),
    "swim": (
        "M4 37q5 6 10 0q5 6 10 0q5 6 10 0q5 6 10 0M10 29L25 20L18 12L29 7M25 20L29 29",
        _ring(37, 20, 4),
    ),
    "album": (_frame(5, 8, 38, 32), "M11 35L20 23L26 31L30 27L37 35Z" + _ring(33, 17, 2)),
    "edit": ("M7 41L9 31L32 8Q35 5 38 8L40 10Q43 13 40 16L17 39ZM28 12L36 20", ""),
    "put-away": (_frame(5, 8, 38, 10, 2) + "M9 19V37q0 4 4 4H35q4 0 4-4V19M19 27H29", ""),
    "goal": ("M11 43V6", "M12 8Q19 4 26 8T40 8V26Q33 30 26 26T12 26Z"),
    "sparkle": ("", star(20, 28, 18, 5, 4, 0.15) + star(37, 11, 8, 2.2, 4, 0.15)),
    "deck": (_frame(7, 13, 23, 30) + "M17 6H35q6 0 6 6V34", ""),
    "share": ("M12 24L36 11M12 24L36 37", _ring(11, 24, 5) + _ring(36, 11, 5) + _ring(36, 37, 5)),
    "bell": ("M20 42q4 3 8 0M24 4V8", "M8 35Q13 31 13 21a11 12 0 0 1 22 0Q35 31 40 35Z"),
    "trophy": ("M14 11H6Q6 23 16 24M34 11H42Q42 23 32 24M24 30V40M15 42H33", "M14 6H34V19a10 11 0 0 1-20 0Z"),
    "camera": ("M9 14h6l3-6H30l3 6h6q4 0 4 4V36q0 4-4 4H9q-4 0-4-4V18q0-4 4-4Z" + _ring(24, 26, 7), ""),
    "baby": (_ring(24, 27, 17) + "M24 10C17 7 22 1 27 5M19 33q5 5 10 0", _ring(17.5, 25, 1.2) + _ring(30.5, 25, 1.2)),
}


def icon(name: str) -> str:
    lines, solids = ICONS[name]
    colour = "currentColor"
    # The line round a solid shape softens its corners.
    filled = f'<g stroke="{colour}" stroke-width="3">{path(solids, colour)}</g>' if solids else ""
    return (stroke(lines, 4.4, colour) if lines else "") + filled
