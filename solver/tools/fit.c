// Fit the weights that order the moves, and print them as the next weights.inc.
//
// Usage: fit ROUNDS DEALS CARDS
//
// Each round solves random deals, samples the choices at which the search found a good card, and
// measures what each card there would have cost. The networks then learn to prefer the cheap ones.
// A round starts from the weights of the last, and the first from those compiled in.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../rating.h"

enum {
    UNITS = sizeof(Row) / sizeof(int16_t),
    ROWS = NETWORKS * sizeof(Network) / sizeof(Row),
    MAX_FACTS = 20,
    MAX_SAMPLES = 1 << 21,
    MAX_OPTIONS = 1 << 23,
    MAX_PENDING = 1 << 14,
    EPOCHS = 6,
};

static const float SCALE = 32;           // a weight of 1, as an integer
static const float STEP = 0.06F;         // the learning rate, at first
static const float CAUTION = 0.03F;      // the charge for confidence
static const double SAMPLE_RATE = 0.002; // before it is raised for leads and for long hands

// The solver is compiled into this file, with a sum that remembers which rows went into it.
typedef struct {
    Weights pros, cons;
    int size;
    uint16_t rows[MAX_FACTS];
} Sum;

static void add(Sum *sum, const Row *row);
static void observe_move(const Sum *sum);
static void observe_cutoff(const Trick *trick, int seat);

#define FITTING
#define FITTED
#define OBSERVE_MOVE(sum) observe_move(&(sum))
#define OBSERVE_CUTOFF observe_cutoff
// NOLINTBEGIN(bugprone-suspicious-include)
#include "../batch.c"
#include "../bounds.c"
#include "../rating.c"
#include "../search.c"
#include "../table.c"
// NOLINTEND(bugprone-suspicious-include)

// One card of a choice: its facts, and the nodes that trying it first would cost.
typedef struct {
    uint16_t rows[MAX_FACTS];
    int size;
    float cost;
} Option;

typedef struct {
    Option *options;
    int size;
} Sample;

typedef struct {
    Trick trick;
    int seat;
} Choice;

static Option options[MAX_OPTIONS];
static Sample samples[MAX_SAMPLES];
static Choice pending[MAX_PENDING];
static int option_count, sample_count, pending_count;
static bool sampling;
static Option *recording;

static float weights[ROWS][UNITS];
static float squares[ROWS][UNITS]; // AdaGrad's sums of squared gradients

static double uniform(void) {
    static uint64_t state = 1;
    state = (state * 6364136223846793005) + 1442695040888963407;
    return (double)(state >> 11) / (double)((uint64_t)1 << 53);
}

static int below(int limit) { return (int)(uniform() * limit); }

static void add(Sum *sum, const Row *row) {
    sum->pros += row->pros;
    sum->cons += row->cons;
    sum->rows[sum->size++] = (uint16_t)(row - (const Row *)fitted.networks);
}

static void observe_move(const Sum *sum) {
    if (recording) {
        memcpy(recording->rows, sum->rows, sizeof sum->rows);
        recording++->size = sum->size;
    }
}

// Early choices are rare but costly, so more of them are kept.
static void observe_cutoff(const Trick *trick, int seat) {
    int tricks = trick->position.tricks;
    Cards legal = legal_cards(trick, seat);
    if (sampling && tricks > 2 && pending_count < MAX_PENDING &&
        !obvious_move(trick, seat, legal, sequence_tops(legal)) &&
        uniform() < SAMPLE_RATE * (seat == LEADER ? 3 : 1) * pow(1.4, min(tricks, 9))) {
        pending[pending_count++] = (Choice){*trick, seat};
    }
}

// Search after each card of a choice, with an empty table, and keep the costs as a sample.
static void measure(const Trick *trick, int seat) {
    const Cards *hands = trick->position.hands;
    Cards legal = legal_cards(trick, seat);
    if (sample_count == MAX_SAMPLES || option_count > MAX_OPTIONS - RANKS) {
        return;
    }
    Moves moves;
    Option *these = recording = &options[option_count];
    rate_moves(trick, seat, legal, &moves);
    int size = moves.size;
    recording = NULL;

    Cards others = 0;
    for (int earlier = 0; earlier < seat; earlier++) {
        others |= trick->played[earlier];
    }
    for (int after = seat + 1; after < SEATS; after++) {
        others |= hands[after];
    }
    bool good[RANKS];
    float cheapest = INFINITY;
    for (int at = 0; at < size; at++) {
        int32_t nodes = INT32_MAX;
        Cards sequence = sequence_from(card_of(moves.rated[at]), legal);
        search_reset();
        Answer answer = search(&trick->position, others | sequence, trick->need, &nodes);
        good[at] = answer == (seat % 2 ? NO : YES);
        these[at].cost = (float)(INT32_MAX - nodes);
        cheapest = good[at] ? fminf(cheapest, these[at].cost) : cheapest;
    }
    float mean = 0;
    for (int at = 0; at < size; at++) {
        these[at].cost += good[at] ? 0 : 1.5F * cheapest; // a good card has yet to be found
        mean += these[at].cost / (float)size;
    }
    for (int at = 0; at < size; at++) {
        these[at].cost = logf(these[at].cost + 2) * powf(mean / 50, 0.25F);
    }
    samples[sample_count++] = (Sample){these, size};
    option_count += size;
}

// Solve a random deal, and measure the choices sampled on the way. Returns its nodes.
static int32_t explore(int cards) {
    batch = (Batch){.layout_count = 1, .trump = (uint8_t)below(NO_TRUMPS + 1)};
    uint64_t dealt_so_far = 0;
    for (int given = 0; given < SEATS * cards;) {
        uint64_t card = bit((uint8_t)below(64)) & PACK & ~dealt_so_far;
        batch.layouts[0][given % SEATS] |= card;
        dealt_so_far |= card;
        given += card != 0;
    }
    // A few leads, good or bad, as a caller would ask for.
    for (uint64_t rest = batch.layouts[0][0]; rest; rest &= rest - 1) {
        if (below(cards) < 2) {
            batch.cards[batch.card_count++] = (uint8_t)index_of(rest);
        }
    }
    pending_count = 0;
    sampling = true;
    int32_t nodes = work(100000); // a few hard deals must not supply most of the samples
    sampling = false;
    for (int at = 0; at < pending_count; at++) {
        measure(&pending[at].trick, pending[at].seat);
    }
    return nodes;
}

static float sign_of(int unit) { return unit < UNITS / 2 ? 1.0F : -1.0F; }

static float forward(const Option *option, float sums[UNITS]) {
    memset(sums, 0, UNITS * sizeof(float));
    for (int fact = 0; fact < option->size; fact++) {
        for (int unit = 0; unit < UNITS; unit++) {
            sums[unit] += weights[option->rows[fact]][unit];
        }
    }
    float rating = 0;
    for (int unit = 0; unit < UNITS; unit++) {
        rating += sign_of(unit) * fmaxf(sums[unit], 0);
    }
    return rating;
}

static void backward(const Option *option, const float sums[UNITS], float slope, float step) {
    for (int fact = 0; fact < option->size; fact++) {
        int row = option->rows[fact];
        for (int unit = 0; unit < UNITS; unit++) {
            float gradient = sums[unit] > 0 ? sign_of(unit) * slope : 0;
            squares[row][unit] += gradient * gradient;
            weights[row][unit] -= step * gradient / sqrtf(squares[row][unit] + 1);
        }
    }
}

// Lower the expected cost of a card drawn by softmax. Returns what the favourite wastes.
static float learn(const Sample *sample, float step) {
    float sums[RANKS][UNITS];
    float ratings[RANKS] = {0};
    int favourite = 0;
    float cheapest = INFINITY;
    for (int at = 0; at < sample->size; at++) {
        ratings[at] = forward(&sample->options[at], sums[at]);
        favourite = ratings[at] > ratings[favourite] ? at : favourite;
        cheapest = fminf(cheapest, sample->options[at].cost);
    }
    float odds[RANKS];
    float costs[RANKS];
    float total = 0;
    float expected = 0;
    for (int at = 0; at < sample->size; at++) {
        odds[at] = expf(ratings[at] - ratings[favourite]);
        // Charging for confidence keeps the weights small, and every card in the running.
        costs[at] = sample->options[at].cost + (CAUTION * ratings[at]);
        total += odds[at];
        expected += odds[at] * costs[at];
    }
    for (int at = 0; at < sample->size; at++) {
        float slope = odds[at] / total * (costs[at] - (expected / total));
        backward(&sample->options[at], sums[at], slope, step);
    }
    return sample->options[favourite].cost - cheapest;
}

static void train(void) {
    memset(squares, 0, sizeof squares);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
        double waste = 0;
        for (int seen = 0; seen < sample_count; seen++) {
            waste += learn(&samples[below(sample_count)], STEP * (float)(EPOCHS - epoch) / EPOCHS);
        }
        fprintf(stderr, " %.4f", waste / sample_count);
    }
    for (int at = 0; at < ROWS * UNITS; at++) {
        fitted.weights[at] = (int16_t)lroundf(SCALE * weights[at / UNITS][at % UNITS]);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("Usage: fit ROUNDS DEALS CARDS\n", stderr);
        return EXIT_FAILURE;
    }
    long rounds = strtol(argv[1], NULL, 10);
    long deals = strtol(argv[2], NULL, 10);
    int cards = max(3, min((int)strtol(argv[3], NULL, 10), RANKS));
    for (int at = 0; at < ROWS * UNITS; at++) {
        // A little noise tells the units apart, when the weights start as zeros.
        weights[at / UNITS][at % UNITS] =
            ((float)fitted.weights[at] + (float)(4 * (uniform() - 0.5))) / SCALE;
    }
    for (long round = 0; round < rounds; round++) {
        long nodes = 0;
        for (long deal = 0; deal < deals; deal++) {
            nodes += explore(cards - below(3));
        }
        fprintf(stderr, "%ld nodes a deal, %d samples, waste", nodes / deals, sample_count);
        train();
        fputs("\n", stderr);
    }
    puts("// Written by tools/fit.c. Each line is a Row of the networks in rating.h.");
    for (int at = 0; at < ROWS * UNITS; at++) {
        printf("%d,%s", fitted.weights[at], (at + 1) % UNITS ? "" : "\n");
    }
    return EXIT_SUCCESS;
}
