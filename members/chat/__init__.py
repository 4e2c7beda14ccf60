"""Posts to chat.

`connecting` keeps a chat's address and hour. `wording` writes a post, and `sending` delivers it, to
one of the `webhooks` or through Apprise. `timetable` says when a day is due, `announcing` posts it
once, and `scheduler` is the server's thread that does so.
"""
