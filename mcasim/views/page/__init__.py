"""The inspector's page: JSON parts made here, and the JavaScript and CSS in `static/` that show them."""
