// The kernels as a Node addon for x86-64. It links to no library, so it loads with glibc and musl alike.
// It exports `avx512` and `avx2`, each only if the processor runs it. A kernel takes an ArrayBuffer,
// and then its arguments with offsets into that buffer for pointers, as in WebAssembly.
#include "kernels.h"

namespace avx512 { KERNELS(DECLARE) }
namespace avx2 { KERNELS(DECLARE) }

// The few functions of Node-API that are needed. Its handles are opaque, and its ABI is stable.
typedef void *Handle;
typedef __SIZE_TYPE__ Size;
extern "C" {
int napi_create_object(Handle env, Handle *result);
int napi_create_function(Handle env, const char *name, Size length, Handle (*call)(Handle, Handle), void *data, Handle *result);
int napi_set_named_property(Handle env, Handle object, const char *name, Handle value);
int napi_get_cb_info(Handle env, Handle call, Size *count, Handle *values, Handle *self, void **data);
int napi_get_arraybuffer_info(Handle env, Handle buffer, void **bytes, Size *length);
int napi_get_value_int32(Handle env, Handle value, int *result);
}

struct Argument {
  char *memory;
  int value;
  operator int() const { return value; }
  template <typename T> operator T *() const { return (T *)(memory + value); }
};

template <typename... Parameters> static Handle call(void (*kernel)(Parameters...), Handle env, Handle info) {
  Size count = 1 + sizeof...(Parameters);
  Handle values[1 + sizeof...(Parameters)], *next = values;
  void *memory;
  napi_get_cb_info(env, info, &count, values, nullptr, nullptr);
  if (napi_get_arraybuffer_info(env, *next++, &memory, nullptr) != 0) return nullptr;
  const auto read = [&] {
    Argument argument{(char *)memory, 0};
    napi_get_value_int32(env, *next++, &argument.value);
    return argument;
  };
  // Braces read the arguments in order, which parentheses do not promise.
  struct Call {
    Call(void (*kernel)(Parameters...), Parameters... given) { kernel(given...); }
  };
  Call{kernel, (Parameters)read()...};
  return nullptr;
}

static void add(Handle env, Handle object, const char *name, Handle (*kernel)(Handle, Handle)) {
  Handle function;
  napi_create_function(env, name, (Size)-1, kernel, nullptr, &function);
  napi_set_named_property(env, object, name, function);
}

#define ADD(name, ...) add(env, kernels, #name, [](Handle env, Handle info) { return call(processor::name, env, info); });
#define OFFER(name) { \
    namespace processor = name; \
    Handle kernels; \
    napi_create_object(env, &kernels); \
    KERNELS(ADD) \
    napi_set_named_property(env, exports, #name, kernels); \
  }

struct Features { unsigned a, b, c, d; };

static Features cpuid(unsigned leaf) {
  Features found;
  asm("cpuid" : "=a"(found.a), "=b"(found.b), "=c"(found.c), "=d"(found.d) : "a"(leaf), "c"(0));
  return found;
}

static bool has(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

extern "C" __attribute__((visibility("default"))) Handle napi_register_module_v1(Handle env, Handle exports) {
  constexpr unsigned osxsaveAndAvx = 3 << 27, avx2Bit = 1 << 5, vnniBit = 1 << 11;
  constexpr unsigned avx512Bits = 1 << 16 | 1 << 17 | 1 << 30 | 1u << 31; // F, DQ, BW and VL
  if (cpuid(0).a < 7 || !has(cpuid(1).c, osxsaveAndAvx)) return exports;
  // The operating system must save the wide registers too.
  unsigned saved, unused;
  asm volatile("xgetbv" : "=a"(saved), "=d"(unused) : "c"(0));
  const Features extended = cpuid(7);
  if (!has(saved, 0x06) || !has(extended.b, avx2Bit)) return exports;
  if (has(saved, 0xe0) && has(extended.b, avx512Bits) && has(extended.c, vnniBit)) OFFER(avx512)
  OFFER(avx2)
  return exports;
}
