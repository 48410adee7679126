import asyncio
from contextlib import closing

from wingroot.storage.database import Database
from wingroot.web.batch import ReadBatch


def test_a_read_that_fails_or_is_given_up_leaves_the_others_their_answers(tmp_path):
    async def ask(batch):
        reads = [asyncio.create_task(batch.read(each)) for each in (int, lambda: 1 / 0, lambda: "mine")]
        await asyncio.sleep(0)
        reads[0].cancel()
        return await asyncio.gather(*reads, return_exceptions=True)

    with closing(Database(tmp_path)) as database:
        answers = asyncio.run(ask(ReadBatch(database)))
    assert [type(each) for each in answers] == [asyncio.CancelledError, ZeroDivisionError, str]


def test_a_transaction_reads_what_it_has_just_written(tmp_path):
    with closing(Database(tmp_path)) as database, database.writing() as sql:
        assert database.row("SELECT secret FROM secrets") is None
        sql.execute("INSERT INTO secrets VALUES ('host', 'new')")
        assert database.row("SELECT secret FROM secrets") == ("new",)
