from django.urls import path, re_path

from codes import api, views

# As a child may type it, and under an edition's address.
misspelt = re_path("^[Gg][Oo]/?$", views.to_go)
page_routes = [path("go", views.go, name="go"), misspelt]
api_routes = [
    path("api/key", api.recall_key, name="recall_key"),
    path("api/key/keep", api.keep_key, name="keep_key"),
]
