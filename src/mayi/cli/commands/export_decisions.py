"""Write every decision of some game records as one CSV table."""

import argparse
import csv
import sys
from pathlib import Path

from mayi.analysis.decisions import Decision, iterate_decisions
from mayi.cli.progress import track_progress
from mayi.cli.record_file import read_record
from mayi.engine.record import Record, RecordError
from mayi.i18n import Message, UserError
from mayi.service.spreadsheets import escape_csv_cell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a record, or a folder of records"
    )
    parser.add_argument(
        "--effort", type=int, metavar="N", help="add the expert's move values, at this effort"
    )


def _load_record(path: Path) -> Record:
    try:
        return read_record(path)
    except RecordError as error:
        message = Message("export-decisions-bad-record", path=str(path), reason=error.message)
        raise UserError(message) from None


def run_command(args: argparse.Namespace) -> None:
    record_paths = [
        record_path
        for path in args.paths
        for record_path in (sorted(path.glob("*.json")) if path.is_dir() else [path])
    ]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["record", *Decision._fields])
    for path in track_progress(record_paths, len(record_paths), Message("arena-progress")):
        for decision in iterate_decisions(_load_record(path), args.effort):
            row = decision._asdict() | {"name": escape_csv_cell(decision.name)}
            writer.writerow([escape_csv_cell(str(path)), *row.values()])
