import io

from PIL import Image


def picture(kind="PNG", size=(120, 60), color="#800000", mode="RGB", **options):
    """The bytes of a picture file of one colour."""
    output = io.BytesIO()
    Image.new(mode, size, color).save(output, kind, **options)
    return output.getvalue()
