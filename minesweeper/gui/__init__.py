"""The Tk window. The only package that imports tkinter."""
