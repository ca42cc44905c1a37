import gc


def main() -> None:
    # Starting makes a hundred thousand objects and no garbage, and at the exit nothing is worth collecting.
    gc.set_threshold(200_000)
    from .cli import main as program

    try:
        program.main()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
