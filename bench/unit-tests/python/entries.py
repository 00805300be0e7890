def field(entry, name):
    return entry[name] if isinstance(entry, dict) else getattr(entry, name)
