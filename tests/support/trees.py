import hashlib
import os
import random
import stat


def describe_tree(root):
    """Every path below root, with its mode and its content or target."""
    found = {}
    for folder, directories, files in os.walk(root):
        for path in (os.path.join(folder, name) for name in directories + files):
            mode = os.lstat(path).st_mode
            content = os.readlink(path) if stat.S_ISLNK(mode) else None
            if stat.S_ISREG(mode):
                with open(path, "rb") as file:
                    content = hashlib.sha256(file.read()).hexdigest()
            found[os.path.relpath(path, root)] = [oct(mode), content]
    return found


def make_large_tree(root, files=300, megabytes=3):
    """Too large for a ConfigMap. The bytes do not compress."""
    chance = random.Random(0)
    for number in range(files):
        path = root / f"package{number // 100}" / f"module{number}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"VALUE = {chance.random()}\n" * 20)
    for number in range(-(-megabytes // 100)):
        (root / f"weights{number}.bin").write_bytes(chance.randbytes(min(100, megabytes - 100 * number) * 10**6))
    (root / "empty folder").mkdir()
    (root / "é 'odd'\nname").write_text("")
    (root / "link").symlink_to("package0")
    (root / "private").write_text("secret")
    (root / "private").chmod(0o600)
    (root / "describe.py").write_text(f"{open(__file__).read()}\nimport json; print(json.dumps(describe_tree('.')))")  # noqa: SIM115
    (root / "describe.py").chmod(0o755)
    return root


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def texts_in(folder):
    return {str(path.relative_to(folder)): path.read_text() for path in sorted(folder.rglob("*")) if path.is_file()}
