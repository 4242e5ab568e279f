"""Turns the unoptimised LLVM IR that Numba made for this computer into WebAssembly."""

from collections.abc import Iterable, Iterator
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]
from llvmlite import ir
from numba import types
from numba.np.numpy_support import as_dtype

from hearts.kernels.webassembly import symbol_for

_TRIPLE = "wasm32-unknown-emscripten"
# Safari 16.4 has all of these. LLVM's generic processor would add whatever is new.
_PROCESSOR = "mvp"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
# Pyodide's C library has these. A call to anything else would fail only once it was reached.
_LIBRARY = {"exp", "log", "memcpy", "memmove", "memset"}


def object_code(entries: Iterable[Any]) -> bytes:
    """Returns an object file that exports these entries for `hearts.kernels.webassembly`."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu=_PROCESSOR, features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    exports, sources = ir.Module(), []
    for entry in entries:
        if not entry.overloads:
            raise RuntimeError(f"the warm-up of `master` never calls {entry.__name__}")
        for arguments, compiled in entry.overloads.items():
            _export(exports, symbol_for(entry.py_func, _kinds(arguments)), compiled)
            sources.append(entry.inspect_llvm(arguments))
    module = _retargeted(str(exports), machine)
    for source in sources:
        module.link_in(_retargeted(source, machine))
    exported = {function.name for function in exports.functions if not function.is_declaration}
    # This lets the optimiser drop Numba's wrappers, which need the host's Python.
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"
    _optimise(module, machine)
    needed = {
        value.name
        for value in (*module.functions, *module.global_variables)
        if value.is_declaration and not value.name.startswith("llvm.")
    }
    if missing := needed - _LIBRARY:
        raise RuntimeError(f"the kernels call what Pyodide may lack: {', '.join(sorted(missing))}")
    return bytes(machine.emit_object(module))


def _kinds(arguments: Iterable[Any]) -> Iterator[Any]:
    for each in arguments:
        if isinstance(each, types.BaseTuple):
            yield from _kinds(each.types)  # type: ignore[attr-defined]
        elif isinstance(each, types.Array):
            yield as_dtype(each.dtype), each.ndim
        elif each == types.int64:
            yield None
        else:
            raise TypeError(f"an entry cannot take a {each}")


def _export(module: Any, symbol: str, compiled: Any) -> None:
    """Adds a function that reads a kernel's arguments from 64-bit words, and returns its status."""
    described, word = compiled.fndesc, ir.IntType(64)
    convention = compiled.target_context.call_conv
    kind = convention.get_function_type(described.restype, described.argtypes)
    inner = ir.Function(module, kind, described.llvm_func_name)
    outer = ir.Function(module, ir.FunctionType(kind.return_type, [word.as_pointer()]), symbol)
    code = ir.IRBuilder(outer.append_basic_block())
    # Numba's first two parameters point at room for a result and for an exception.
    values = [code.alloca(parameter.pointee) for parameter in kind.args[:2]]
    for number, parameter in enumerate(kind.args[2:]):
        value = code.load(code.gep(outer.args[0], [word(number)]))
        values.append(value if parameter == word else code.inttoptr(value, parameter))
    code.ret(code.call(inner, values))


def _retargeted(source: str, machine: Any) -> Any:
    # The C function sets `errno`, so LLVM would not make an instruction of it.
    source = source.replace("@sqrt(", "@llvm.sqrt.f64(")
    # The layout is replaced before parsing, which would fill in alignments from the host's.
    lines = [line for line in source.splitlines() if not line.startswith("target ")]
    head = [f'target datalayout = "{machine.target_data}"', f'target triple = "{_TRIPLE}"']
    return llvm.parse_assembly("\n".join(head + lines))


def _optimise(module: Any, machine: Any) -> None:
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
