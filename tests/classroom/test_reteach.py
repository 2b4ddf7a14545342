from tests.classroom.school import School, answer_all, import_lesson

TWO_OPINIONS = """drill,table,answer,choices,note
opinion,,Fold,Fold|Call,Rags against a raise?
opinion,(As Ah) Kd,Raise,Call|Raise,Aces against a bet?
"""


def test_the_list_of_what_to_reteach_names_the_opinion_that_was_missed(app):
    school = School(app)
    import_lesson(school.teacher, TWO_OPINIONS)
    school.teacher.get(school.lesson).submit("main form:has([value=delete])", action="delete")
    assignment = school.assign()
    answer_all(school.enrol("Ann").get(assignment).submit(), "1", "1")
    [topic] = school.teacher.get(assignment).soup.select(".reteach li")
    assert topic.strong.text == "Aces against a bet?" and len(topic.select(".pip")) == 3
    assert topic.select_one(".figure").text == "0%" and "“Raise”" in topic.text
