/* The peers of the toggle solver. benches/peers.py compiles and runs this; it prints a median time in seconds.
 *
 *   m4ri eggs SIDE RUNS     M4RI on wild eggs          m4ri dense CELLS RUNS   M4RI on a random dense system
 *   m4ri lit SIDE RUNS      M4RI on all-lit Lights Out  m4ri walk SIDE RUNS     a Gray-code walk of its solutions
 *
 * Only solving is timed, not building the matrix. M4RI finds any one solution, not the shortest.
 */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The walk takes the same time for every step, so it stops after this many and scales up. */
#define WALK_BITS 26

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

/* In every wiring, a row is a cell and a column is a button. */
static mzd_t *wild_eggs(int side) {
    mzd_t *wiring = mzd_init(side * side, side * side);
    for (int egg = 0; egg < side * side; egg++) {
        mzd_write_bit(wiring, egg, egg, 1);
        for (int others = 2 + rand() % 4; others > 0;) {
            int column = (egg % side + side + rand() % 5 - 2) % side, row = (egg / side + side + rand() % 5 - 2) % side;
            others -= !mzd_read_bit(wiring, row * side + column, egg);
            mzd_write_bit(wiring, row * side + column, egg, 1);
        }
    }
    return wiring;
}

static mzd_t *lights_out(int side) {
    mzd_t *wiring = mzd_init(side * side, side * side);
    for (int button = 0; button < side * side; button++) {
        mzd_write_bit(wiring, button, button, 1);
        if (button % side > 0) mzd_write_bit(wiring, button - 1, button, 1);
        if (button % side < side - 1) mzd_write_bit(wiring, button + 1, button, 1);
        if (button / side > 0) mzd_write_bit(wiring, button - side, button, 1);
        if (button / side < side - 1) mzd_write_bit(wiring, button + side, button, 1);
    }
    return wiring;
}

static mzd_t *random_matrix(int rows, int columns) {
    mzd_t *matrix = mzd_init(rows, columns);
    mzd_randomize(matrix);
    return matrix;
}

static mzd_t *all_lit(int cells) {
    mzd_t *wrong = mzd_init(cells, 1);
    for (int cell = 0; cell < cells; cell++) mzd_write_bit(wrong, cell, 0, 1);
    return wrong;
}

static mzd_t *scrambled(mzd_t *wiring) {
    mzd_t *presses = random_matrix(wiring->ncols, 1);
    mzd_t *wrong = mzd_mul(NULL, wiring, presses, 0);
    mzd_free(presses);
    return wrong;
}

/* Overwrites `wrong` with a solution. */
static double time_solve(mzd_t *wiring, mzd_t *wrong) {
    double start = now();
    if (mzd_solve_left(wiring, wrong, 0, 1) != 0) abort();
    return now() - start;
}

static double time_walk(mzd_t *wiring, mzd_t *wrong) {
    mzd_t *null_space = mzd_transpose(NULL, mzd_kernel_left_pluq(mzd_copy(NULL, wiring), 0));
    time_solve(wiring, wrong);
    mzd_t *solution = mzd_transpose(NULL, wrong);
    word *presses = mzd_row(solution, 0);
    int bits = MIN(null_space->nrows, WALK_BITS), words = solution->width;
    volatile int fewest = solution->ncols;
    double start = now();
    for (unsigned step = 1; step < 1u << bits; step++) {
        const word *change = mzd_row(null_space, __builtin_ctz(step));
        int weight = 0;
        for (int index = 0; index < words; index++) weight += __builtin_popcountll(presses[index] ^= change[index]);
        if (weight < fewest) fewest = weight;
    }
    return (now() - start) * (1ull << (null_space->nrows - bits));
}

static double time_once(const char *work, int size) {
    int is_eggs = !strcmp(work, "eggs"), is_dense = !strcmp(work, "dense");
    mzd_t *wiring = is_eggs ? wild_eggs(size) : is_dense ? random_matrix(size, size) : lights_out(size);
    mzd_t *wrong = is_eggs || is_dense ? scrambled(wiring) : all_lit(wiring->nrows);
    double seconds = strcmp(work, "walk") ? time_solve(wiring, wrong) : time_walk(wiring, wrong);
    mzd_free(wiring);
    mzd_free(wrong);
    return seconds;
}

static int by_value(const void *first, const void *second) {
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    int runs = argc == 4 ? atoi(argv[3]) : 0;
    if (runs < 1) {
        fputs("usage: m4ri eggs|dense|lit|walk SIZE RUNS\n", stderr);
        return 2;
    }
    double seconds[runs];
    for (int run = 0; run < runs; run++) seconds[run] = time_once(argv[1], atoi(argv[2]));
    qsort(seconds, runs, sizeof *seconds, by_value);
    printf("%.9f\n", seconds[runs / 2]);
}
