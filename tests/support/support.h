/* The helpers that most tests want. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include "allocator.h"
#include "near.h"
#include "objects.h"
#include "random.h"

#endif
