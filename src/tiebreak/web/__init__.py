"""The local web app: parse, call the library, render. It keeps no state and holds no rule."""
