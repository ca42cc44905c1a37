import gc


def main() -> None:
    # Imports make many objects and no garbage, and at the exit nothing is worth collecting.
    gc.disable()
    from .cli import main as program

    gc.freeze()
    gc.enable()
    try:
        program.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
