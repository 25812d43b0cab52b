"""A folder for each dialog, with its HTML, its styles and a `bind(page)`."""
