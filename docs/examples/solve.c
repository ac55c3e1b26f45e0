/* Solves a position, and shows its progress.
 *   cc solve.c $(pkg-config --cflags --libs outflank) -o solve */
#include <outflank.h>
#include <stdio.h>

static int show_progress(const outflank_result* so_far, void* stream) {
    fprintf(stream, "depth %d at %d%%: %+.2f\n", so_far->depth, so_far->confidence, so_far->score);
    return 0;
}

int main(void) {
    const char* position = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";
    outflank_engine* engine = NULL;
    const outflank_result* result = NULL;
    outflank_status status = outflank_create(&engine);
    if (status == OUTFLANK_OK) status = outflank_set_position(engine, position);
    if (status == OUTFLANK_OK) status = outflank_solve(engine, 1, show_progress, stderr, &result);

    if (status == OUTFLANK_OK) {
        const int move = result->lines[0].move;
        printf("%c%d scores %+.0f\n", 'a' + move % 8, 1 + move / 8, result->score);
    } else {
        fprintf(stderr, "%s\n", outflank_error(engine));
    }
    outflank_destroy(engine);
    return (int)status;
}
