"""Speak sentences.tsv with two Piper voices, clean and with noise, and transcribe it with three models.

Needs: pip install torch transformers piper-tts scipy
"""

import csv
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import pipeline

HERE = Path(__file__).parent
RATE = 16_000
SNR_DB = 10
VOICES = {"us": "en/en_US/ljspeech/medium/en_US-ljspeech-medium", "gb": "en/en_GB/cori/high/en_GB-cori-high"}
ENGLISH = {"generate_kwargs": {"language": "en", "task": "transcribe", "num_beams": 1}}
MODELS = {
    "whisper-tiny": ("openai/whisper-tiny", ENGLISH),
    "whisper-base": ("openai/whisper-base", ENGLISH),
    "wav2vec2": ("facebook/wav2vec2-base-960h", {}),
}


def load_voice(path: str) -> PiperVoice:
    model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in (".onnx", ".onnx.json"))
    return PiperVoice.load(model, config)


def speak(voice: PiperVoice, text: str) -> np.ndarray:
    # Piper's own randomness takes no seed, so it is turned off.
    chunks = voice.synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    audio = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.pad(resample_poly(audio, RATE, voice.config.sample_rate), RATE // 4)


def add_noise(audio: np.ndarray, seed: int) -> np.ndarray:
    level = audio.std() / 10 ** (SNR_DB / 20)
    return audio + np.random.default_rng(seed).normal(0, level, len(audio)).astype(np.float32)


def write(name: str, rows: list[tuple[str, ...]]) -> None:
    (HERE / f"{name}.tsv").write_text("".join("\t".join(row) + "\n" for row in rows), "utf-8")


def main() -> None:
    voices = [(name, load_voice(path)) for name, path in VOICES.items()]
    with (HERE / "sentences.tsv").open(encoding="utf-8") as file:
        sentences = list(csv.DictReader(file, delimiter="\t"))

    clips = {}
    reference: list[tuple[str, ...]] = [("id", "text")]
    groups: list[tuple[str, ...]] = [("id", "voice", "noise", "sentence")]
    for number, row in enumerate(sentences):
        name, voice = voices[number % 2]
        clean = speak(voice, row["spoken"])
        for noise, audio in (("clean", clean), ("noisy", add_noise(clean, seed=number))):
            key = f"{row['sentence']}-{name}-{noise}"
            clips[key] = audio
            reference.append((key, row["written"]))
            groups.append((key, name, noise, row["sentence"]))
    write("reference", reference)
    write("groups", groups)

    for name, (model, options) in MODELS.items():
        transcribe = pipeline("automatic-speech-recognition", model, device="cpu")
        texts = [(key, transcribe(audio, **options)["text"]) for key, audio in clips.items()]
        write(name, [("id", "text"), *texts])


if __name__ == "__main__":
    main()
