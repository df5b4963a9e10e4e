"""A plugin: normalize --plugin examples/speaker_labels.py --rules examples/with-plugin.yaml"""

from collections.abc import Callable

import normalizers


@normalizers.stage("speaker_labels")
def speaker_labels(*, names: list[str]) -> Callable[[str], str]:
    labels = {f"{name}:" for name in names}
    return lambda text: " ".join(word for word in text.split() if word not in labels)
