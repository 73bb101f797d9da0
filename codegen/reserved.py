"""Names that generated C++ cannot use as they are."""

_KEYWORDS = """
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue decltype default delete do double dynamic_cast else enum explicit export
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires return
    short signed sizeof static static_assert static_cast struct switch template this thread_local
    throw true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t
    while xor xor_eq
"""

# Lower-case macros of compilers and of the standard headers.
_MACROS = """
    alloca assert assert_perror be16toh be32toh be64toh errno htobe16 htobe32 htobe64 htole16
    htole32 htole64 i386 issubnormal le16toh le32toh le64toh linux math_errhandling offsetof
    sa_handler sa_sigaction sched_priority setjmp sigmask st_atime st_ctime st_mtime stderr stdin
    stdout strdupa strndupa unix va_arg va_copy va_end va_start
"""

# Namespaces, types and variables that generated code refers to.
_OURS = """
    cpu detail frame int8_t int16_t int32_t int64_t io op_definitions op_defs partner phi
    register_ops scalar simd sparse std uint8_t
"""

_RESERVED = frozenset((_KEYWORDS + _MACROS + _OURS).split())


def is_reserved(name: str) -> bool:
    return name in _RESERVED
