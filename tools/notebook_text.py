"""A notebook as plain text, for git to compare: python tools/notebook_text.py NOTEBOOK

Each picture, explorer and verdict stands as its description, which is computed from the same data.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path


def lines(notebook: Path) -> Iterator[str]:
    for cell in json.loads(notebook.read_bytes())["cells"]:
        yield f"## {cell['cell_type']} {json.dumps(cell['metadata']) if cell['metadata'] else ''}".rstrip()
        yield "".join(cell["source"])
        for output in cell.get("outputs", []):
            text = output.get("text") or output.get("data", {}).get("text/plain") or output.get("evalue", "")
            # A line for each sentence, so that one changed number does not mark a whole description.
            yield from (f"> {line}" for line in "".join(text).replace(". ", ".\n").splitlines())
        yield ""


if __name__ == "__main__":
    sys.stdout.buffer.write("\n".join(lines(Path(sys.argv[1]))).encode())
