// Every value is one word. A number, a truth, a seat or a zone is itself; the rest have a tag.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef int64_t Value;
typedef struct Game Game;
typedef struct State State;

// `coding.py` has the same numbers.
enum Tag {
  TAG_NONE = 1,
  TAG_CARD,       // its index
  TAG_TEXT,       // its number among the game's words and texts
  TAG_FUNCTION,   // its number
  TAG_LIST,       // the address of a `List`. Records, sets and frames are lists too
  TAG_LAZY,       // the address of a `Lazy`
  TAG_SEALED,     // a secret's number
  TAG_FACE_DOWN,  // a zone, and a position in it
  TAG_THING,      // whatever its board likes
};

#define TAG_SHIFT 56
#define TAGGED(tag, rest) (((Value)(tag) << TAG_SHIFT) | (Value)(rest))
#define CARD(index) TAGGED(TAG_CARD, (uint32_t)(index))
#define TEXT(number) TAGGED(TAG_TEXT, number)
#define FUNCTION(number) TAGGED(TAG_FUNCTION, number)
#define SEALED(number) TAGGED(TAG_SEALED, number)
#define FACE_DOWN(zone, position) TAGGED(TAG_FACE_DOWN, ((Value)(zone) << 32) | (position))
#define NONE TAGGED(TAG_NONE, 0)
#define NO_CARD CARD(-1)
#define NOBODY (-1)
#define LARGEST ((Value)1 << 52)  // no number is larger, so a sum of two cannot overflow

#define UNLIKELY(test) __builtin_expect(!!(test), 0)
#ifdef __OPTIMIZE__  // in a large game, a compiler would stop inlining even the smallest
#define INLINE static inline __attribute__((unused, always_inline))
#else
#define INLINE static inline __attribute__((unused))
#endif

// Some values in a row, as the arguments of a function of the game, or with their count first.
#define GIVEN(...) ((const Value[]){__VA_ARGS__})
#define COUNTED(...) (int)(sizeof GIVEN(__VA_ARGS__) / sizeof(Value)), GIVEN(__VA_ARGS__)

// It never changes once it is made, unless it is a zone's own.
typedef struct List {
  int count;
  bool is_zone;
  Value items[];
} List;

enum { YET_TO_COUNT = -1 };

// A list too long to be worth making, such as a range. A larger struct may begin with one.
typedef struct Lazy {
  Value count;  // or YET_TO_COUNT, if there is at least one and `count_up` has yet to say
  Value (*count_up)(State *s, struct Lazy *lazy);
  Value (*at)(State *s, const struct Lazy *lazy, Value position);
  bool (*has)(State *s, const struct Lazy *lazy, Value thing);
} Lazy;

// Every generated function. One that can pause is given its step first, and says if it paused.
typedef Value Code(State *s, const Value *given);

INLINE bool is(Value value, enum Tag tag) { return (uint64_t)value >> TAG_SHIFT == tag; }
INLINE bool is_number(Value value) { return value >= -LARGEST && value <= LARGEST; }
INLINE Value untagged(Value value) { return value & (((Value)1 << TAG_SHIFT) - 1); }

// Of a card, where no card's is -1; or of a text, a function, a secret or a face-down card.
INLINE int index_of(Value value) { return (int32_t)(uint32_t)value; }
INLINE int face_down_zone(Value value) { return (int)(untagged(value) >> 32); }

INLINE Value list_value(const List *list) { return TAGGED(TAG_LIST, (uintptr_t)list); }
INLINE Value lazy_value(const Lazy *lazy) { return TAGGED(TAG_LAZY, (uintptr_t)lazy); }

// These two don't look at the tag. `listed` does.
INLINE const List *as_list(Value value) { return (const List *)(uintptr_t)untagged(value); }
INLINE Lazy *as_lazy(Value value) { return (Lazy *)(uintptr_t)untagged(value); }

// The built-in one is a call, unless the compiler may assume a newer processor.
INLINE int bits_in(uint64_t word) {
  word -= (word >> 1) & 0x5555555555555555U;
  word = (word & 0x3333333333333333U) + ((word >> 2) & 0x3333333333333333U);
  return (int)((((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56);
}

INLINE Value lesser(Value a, Value b) { return a < b ? a : b; }
INLINE Value greater(Value a, Value b) { return a > b ? a : b; }
