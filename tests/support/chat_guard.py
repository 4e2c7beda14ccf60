"""Stops a test's post, or one to a recorded site's chat, before any name is looked up."""

import socket
import threading

_getaddrinfo = socket.getaddrinfo


def getaddrinfo(host, port, *arguments, **options):
    """Stand-ins listen on loopback, at ports that the system chooses."""
    if threading.current_thread().name == "chat-post" and (host != "127.0.0.1" or port < 1024):
        raise socket.gaierror("Tests post only to their own stand-ins.")
    return _getaddrinfo(host, port, *arguments, **options)
