"""`psobp report`."""

from argparse import Namespace

from psobp_engine.cli.opening import open_project
from psobp_engine.reports.layout import lay_out
from psobp_engine.reports.report import report_of
from psobp_engine.reports.word import WORD_SUFFIX, save_word
from psobp_engine.runtime.catalogue import Language
from psobp_engine.runtime.messages import Refusal


def report(args: Namespace) -> None:
    if args.out.suffix.lower() != WORD_SUFFIX:
        raise Refusal(
            "word_only",
            "psobp writes the report as a Word file, so --out must end in .docx. For a PDF, use "
            "the window's Results step, or save the Word file as PDF in Word.",
        )
    project = open_project(args.project)
    if args.out.exists() and args.out.samefile(args.project):
        raise Refusal("would_overwrite", "The report would replace its project.")
    run = project.run_in_use
    if run is None:
        raise Refusal(
            "no_run",
            "{file} holds no trained model. Train one in the window, and save the project.",
            file=args.project.name,
        )
    language = Language(args.language)
    save_word(lay_out(report_of(project, run), language), language, args.out)
