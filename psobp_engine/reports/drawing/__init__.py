"""Charts and diagrams as pictures for print, drawn without Qt."""
