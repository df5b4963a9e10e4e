"""Reports as one HTML file that works offline."""

from normalizers.report.html.pages import agreement_page, bounds_page, scores_page

__all__ = ["agreement_page", "bounds_page", "scores_page"]
