from django.urls import path, re_path

from codes import api, key_cookie, views

go_alias = re_path("^[Gg][Oo]/?$", views.go_alias)
api_routes = [
    path("api/code/check", api.check_code, name="check_code"),
    path("api/key", key_cookie.recall_key, name="recall_key"),
    path("api/key/keep", key_cookie.keep_key, name="keep_key"),
]
