"""What all pages share: templates and their functions, labels, refusals and QR codes."""
