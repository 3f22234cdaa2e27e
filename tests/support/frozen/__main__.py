import json
from concurrent.futures import ProcessPoolExecutor

from tests.support.frozen.answers import DIGESTS, case_files, digests_of

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        found = zip(case_files(), pool.map(digests_of, case_files()), strict=True)
        lines = [f"{json.dumps(name)}: {json.dumps(digests)}" for name, digests in found if digests]
    DIGESTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
