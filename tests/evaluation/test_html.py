import numpy as np

from tcmsd.evaluation import html


def test_a_page_escapes_all_text_and_may_be_replaced(tmp_path):
    plot = html.new_plot(2, 2)
    plot.subplots().set_title("<b>$")
    rows = [["<b>", None, np.float64(0.5), 7]]
    path = html.report_path(tmp_path)
    plots = {"<b>": html.figure(plot)}
    html.write_template(
        path, "reproduced.html", title="<b>", header=["<b>"], rows=rows, notes=["<b>"], plots=plots
    )
    page = path.read_text(encoding="utf-8")
    assert "<b>" not in page and "<figure><svg" in page
    assert "<tr><td>&lt;b&gt;</td><td></td><td>0.500</td><td>7</td></tr>" in page
    assert html.report_path(path) == path
