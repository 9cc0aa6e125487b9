import click


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8413,
    show_default=True,
    help="The browser keeps your work for each port apart. 0 takes any free port.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
def command(port: int, no_browser: bool) -> None:
    """Open a page for writing house rules and checking score sheets.

    The page is served to this machine alone, and needs no network. Press Ctrl+C to stop it.

    \b
    Example:
      spadespec web
    """
    import logging
    import socket
    import threading

    from werkzeug.serving import make_server

    from spades_conformance.web.app import app

    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise click.UsageError(
            f"Port {port} cannot be used ({error.strerror}). Choose another with --port."
        ) from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = make_server("127.0.0.1", port, app, threaded=True, fd=listener.fileno())
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    click.echo(f"The page is at {address}\nPress Ctrl+C to stop.")
    if not no_browser:
        import webbrowser

        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()
