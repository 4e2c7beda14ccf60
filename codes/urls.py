from django.urls import path, re_path

from codes import api, key_cookie, views

near_go = re_path("^[Gg][Oo]/?$", views.near_go)
page_routes = [path("go", views.go, name="go"), near_go]
api_routes = [
    path("api/code/check", api.check_code, name="check_code"),
    path("api/key", key_cookie.recall_key, name="recall_key"),
    path("api/key/keep", key_cookie.keep_key, name="keep_key"),
]
