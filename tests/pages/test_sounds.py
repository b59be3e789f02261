"""Every sound in the source, rendered by the page's own synthesiser under Node, and measured."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

import rainbowcards
from rainbowcards.art.common import COMMON
from rainbowcards.art.sounds import FACES, climbing_note, finished_tune
from rainbowcards.games.rainbow.page.sounds import TREASURE
from tests.programs import need

PACKAGE = Path(rainbowcards.__file__).parent
SYNTH = (PACKAGE / "web/static/scripts/lib/synth.js").read_text(encoding="utf-8")
RATE = int(re.search(r"RATE = (\d+)", SYNTH)[1])
INSTRUMENTS = re.findall(r"^  (\w+): \{.* pace: ", SYNTH, re.MULTILINE)
SOUND = re.compile(rf'"((?:{"|".join(INSTRUMENTS)})(?:@[\d.]+)? [-\d.][^"{{}}]*)"')
RENDER = """
for (const sound of JSON.parse(process.argv[1])) console.log(Buffer.from(render(sound).buffer).toString("hex"));
"""


def rendered(sounds):
    node = need("node", how="install Node.js (apt install nodejs)")
    command = [node, "--input-type=module", "--eval", SYNTH + RENDER, json.dumps(sounds)]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise ValueError(done.stderr)
    return {
        sound: np.frombuffer(bytes.fromhex(line), "<f4")
        for sound, line in zip(sounds, done.stdout.split(), strict=True)
    }


def loudness(samples):
    """The A-weighted level of the loudest eighth of a second, in dB below full scale, as a sound meter shows it."""
    padded = np.pad(samples, RATE // 8)
    squared = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    poles = (squared + 20.6**2) * np.sqrt((squared + 107.7**2) * (squared + 737.9**2)) * (squared + 12194**2)
    weighted = np.fft.irfft(np.fft.rfft(padded) * 1.26 * 12194**2 * squared**2 / poles)
    energy = np.cumsum(weighted**2)
    return 10 * np.log10((energy[RATE // 8 :] - energy[: -(RATE // 8)]).max() / (RATE // 8))


def pitch(samples):
    return np.fft.rfftfreq(len(samples), 1 / RATE)[abs(np.fft.rfft(samples)).argmax()]


@pytest.fixture(scope="module")
def every_sound():
    sources = [path for kind in ("py", "js", "html") for path in PACKAGE.rglob(f"*.{kind}")]
    found = {sound for path in sources for sound in SOUND.findall(path.read_text(encoding="utf-8"))}
    found |= {climbing_note(count, 8) for count in range(1, 9)} | {finished_tune(3), f"{finished_tune(8)}, {TREASURE}"}
    assert found > {*FACES.values(), TREASURE, "wood 0"}
    return rendered(sorted(found))


@pytest.mark.slow
def test_no_three_sounds_together_clip_and_none_begins_or_ends_with_a_click(every_sound):
    for sound, samples in every_sound.items():
        assert 3 * abs(samples).max() < 1, sound
        assert max(abs(samples[0]), abs(samples[-1])) < 0.002, sound
        assert len(samples) < 3 * RATE, sound


@pytest.mark.slow
def test_the_sounds_are_evenly_loud_and_none_is_shrill(every_sound):
    levels = {sound: loudness(samples) for sound, samples in every_sound.items()}
    assert {sound: level for sound, level in levels.items() if not -28 < level < -21} == {}
    for sound, samples in every_sound.items():
        power = abs(np.fft.rfft(samples)) ** 2
        assert power[np.fft.rfftfreq(len(samples), 1 / RATE) > 5000].sum() < 0.05 * power.sum(), sound


@pytest.mark.slow
def test_a_run_climbs_the_major_scale_to_its_top(every_sound):
    pitches = [pitch(every_sound[climbing_note(count, 8)]) for count in range(1, 9)]
    assert [round(12 * np.log2(each / 523.25)) for each in pitches] == [0, 2, 4, 5, 7, 9, 11, 12]
    assert climbing_note(5, 5) == climbing_note(6, 5) == climbing_note(8, 8)


@pytest.mark.parametrize(("sound", "fault"), [("bel 0", "not an instrument"), ("bell C", "not a note")])
def test_a_mistake_in_a_sound_is_named(sound, fault):
    with pytest.raises(ValueError, match=f'RangeError: ".*" is {fault}'):
        rendered([sound])


def test_every_face_has_a_sound_of_its_own():
    faces = {name for name in COMMON.painters if re.fullmatch(r"(avatar|bot)-\w+", name)}
    assert set(FACES) == faces
    assert len(set(FACES.values())) == len(faces)
