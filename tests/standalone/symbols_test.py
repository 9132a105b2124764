"""The worlds, and the libraries that they link, call nothing that needs an operating system."""
import os
import re
import unittest
from pathlib import Path

from support import output_of

SERVICES = {
    "libraries": r"dl(open|sym|addr)|luaopen_package|luaL_openlibs",
    "files": r"(f?open|openat|opendir|[fl]?stat|access|readlink)(64)?|luaopen_(io|os)"
             r"|luaL_loadfilex|std::basic_([io]?fstream|filebuf)<.*|std::random_device::.*"
             # A path on its own is only text.
             r"|std::filesystem::(?!(__cxx11::)?(path|filesystem_error)::).*",
    "environment": r"(secure_)?getenv|environ",
    "threads": r"pthread_create|std::thread::(_M_start_thread|hardware_concurrency).*",
    "memory": r"(mmap|getrlimit)(64)?|madvise|sysconf",
    "processes": r"posix_spawnp?|v?fork|popen|system|exec[lv]p?e?",
}


def calls_of(module: str) -> dict[str, list[str]]:
    """The functions that a module's library calls, for each of the services that it uses."""
    library, = Path(os.environ["BIOTOPE_BUILD"], "src").rglob(f"libbiotope_{module}.a")
    symbols = re.findall(r" [Uw] (.*)", output_of("nm", "--undefined-only", "--demangle", library))
    calls = {service: [it for it in symbols if re.fullmatch(pattern, it)]
             for service, pattern in SERVICES.items()}
    return {service: found for service, found in calls.items() if found}


class Symbols(unittest.TestCase):
    def test_no_world_calls_the_operating_system(self) -> None:
        for module in os.environ["STANDALONE"].split():
            self.assertEqual(calls_of(module), {}, module)

    def test_each_service_would_be_noticed(self) -> None:
        self.assertEqual(calls_of("system").keys(), SERVICES.keys())


if __name__ == "__main__":
    unittest.main()
