"""A process that can be ended with all that it has started, such as a script and its real bot."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from typing import Any

# In a group of its own, the process is also out of reach of the Ctrl-C that is meant for us.

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _CREATE_SUSPENDED = 0x4
    _kernel, _native = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")
    _kernel.CreateJobObjectW.restype = HANDLE

    class ProcessTree(subprocess.Popen[bytes]):
        def __init__(self, command: tuple[str, ...], **options: Any) -> None:
            # It is held until it is in the job, so that no child of it can start outside.
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | _CREATE_SUSPENDED
            super().__init__(command, creationflags=flags, **options)
            process = HANDLE(self._handle)  # type: ignore[attr-defined]
            self._job: HANDLE | None = HANDLE(_kernel.CreateJobObjectW(None, None))
            _kernel.AssignProcessToJobObject(self._job, process)
            _native.NtResumeProcess(process)

        def kill(self) -> None:
            job, self._job = self._job, None
            if job:
                _kernel.TerminateJobObject(job, 1)
                _kernel.CloseHandle(job)
            with suppress(PermissionError):  # it is already on its way out
                super().kill()

else:

    class ProcessTree(subprocess.Popen[bytes]):
        def __init__(self, command: tuple[str, ...], **options: Any) -> None:
            super().__init__(command, start_new_session=True, **options)

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self.pid, signal.SIGKILL)
            super().kill()
