// The solver as a native program, for sanitizers and profilers.
//
// It reads whole batches from its input, and writes each back with its figures. It works in small
// slices, so that pausing and going on are exercised too.
#include <stdio.h>
#include <stdlib.h>

#include "../batch.h"

int main(void) {
    Batch *batch = batch_address();
    while (fread(batch, sizeof *batch, 1, stdin) == 1) {
        do {
            work(1000);
        } while (batch->status == WORKING);
        if (fwrite(batch, sizeof *batch, 1, stdout) != 1) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
