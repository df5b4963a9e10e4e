"""The same job on a Dask cluster. Needs dask[distributed], and this package on each worker."""

from pathlib import Path

from dask.distributed import Client

import normalizers

CORPUS = Path(__file__).parent / "corpus"

if __name__ == "__main__":
    reference = normalizers.read(CORPUS / "reference.tsv").texts
    hypothesis = normalizers.read(CORPUS / "whisper-base.tsv").texts
    # A local cluster. For a real one, give its address: Client("tcp://scheduler:8786").
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        result = normalizers.score(reference, hypothesis, executor=client.get_executor())
    print(f"WER {result.wer:.2%}")
