"""The words of registers, and what a heading means. Case and accents do not matter.

A missing word costs little: a column with an unknown heading is judged by what is in it, and the
teacher is told so.
"""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

LONGEST = 100  # no heading or name is longer, so a longer cell is not looked into

_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_INITIALS = re.compile(r"(?<=\b\w)\. ?(?=\w\b)")  # Ф. И. О.
_ENDING = re.compile(r"['’]s\b|\(\w{1,3}\)")  # student's, name(s)
_ACCENT = re.compile("[\u0300-\u036f]")
_ASIDE = re.compile(r"\(.*\)")  # “Name (optional)”
_NUMBERED = re.compile(r"\s(\w|\d+)$")  # “Pupil A” and “Student 1” are people
_WORD = re.compile(r"[^\W\d_]+")


def words_of(text: str) -> list[str]:
    text = _INITIALS.sub("", _CAMEL_CASE.sub(" ", text[:LONGEST])).casefold()
    letters = unicodedata.normalize("NFKD", _ENDING.sub("", text))[: 2 * LONGEST]
    return _WORD.findall(_ACCENT.sub("", letters))


def _words(text: str) -> frozenset[str]:
    return frozenset(word for each in text.split() for word in words_of(each))


# The whole name when alone, and a part of it beside a surname or a given name.
NAME = _words(
    """name names име имена имената имя ім nom noms nombre nombres nome naam namn navn nimi imię
    jméno meno név ime nume ad adı nama όνομα"""
)
WHOLE = _words(
    """full fullname whole complete display displayname пълно трите три полное фио фи піб complet
    completo vollständiger volledige teljes ονοματεπώνυμο 姓名 氏名"""
)
# These say which part a “name” is, as in “last name”.
WHICH_PART = _words(
    """first last middle given family second christian собствено лично бащино фамилно famille
    primer segundo paterno materno drugie"""
)
PART = _words(
    """firstname lastname middlename givenname familyname fname lname forename forenames surname
    surnames patronymic initial initials mi презиме фамилия отчество прізвище батькові vorname
    vornamen nachname familienname prénom prénoms apellido apellidos cognome sobrenome apelido
    voornaam achternaam tussenvoegsel förnamn efternamn fornavn etternavn efternavn etunimi
    sukunimi nazwisko příjmení priezvisko vezetéknév keresztnév prezime prenume soyad soyadı
    επώνυμο"""
)
STUDENT = _words(
    """student pupil learner participant child candidate attendee member trainee player ученик
    ученика ученичка студент студента участник участника курсист обучаем дете детето учащийся
    учащегося обучающийся обучающегося ребёнок ребёнка слушатель слушателя учень учня schüler
    schülerin teilnehmer élève étudiant alumno alumna estudiante aluno alunno studente leerling
    elev uczeń ucznia öğrenci siswa"""
)
STUDENTS = _words(
    """students pupils learners participants children members attendees trainees players ученици
    учениците студенти участници ученики студенты учащиеся участники élèves alumnos alunos"""
)
FILLER = _words(
    """of the and your what is legal official на и по de del des du la l d et y e do da der und
    van i a ve și si"""
)

STAFF = _words(
    """teacher teachers tutor instructor lecturer professor assistant ta staff principal
    headteacher coach observer admin administrator owner host organizer organiser
    учител учителя учитель учителка преподавател
    преподаватель преподавателя ръководител руководитель руководителя директор куратор завуч
    lehrer lehrerin lehrkraft klassenlehrer professeur enseignant profesor profesora docente"""
)
TITLES = _words("mr mrs ms miss dr prof sir herr frau mme sr sra г жа др проф")
GONE = _words(
    """withdrawn dropped inactive transferred left unenrolled cancelled waitlist waitlisted
    отписан отписана напуснал напуснала преместен преместена выбыл выбыла отчислен отчислена"""
)
TOTALS = _words(
    """total totals average mean median sum count points possible maximum minimum highest
    lowest deviation общо всичко среден средно брой итого всего средний среднее
    gesamt summe durchschnitt moyenne promedio"""
)
# What titles, section headings and footers say, and names hardly ever do.
LABELS = (STAFF - {"ta", "coach"} | STUDENTS | TOTALS) | _words(
    """class group section team year grade list register roster roll attendance school college
    academy university club course term semester period room boys girls signature signed date
    printed generated updated exported note notes absent present reserve reserves waiting end test
    poker stud lesson session beginners advanced monday tuesday wednesday thursday saturday
    клас група паралелка отбор списък училище гимназия курс срок момчета момичета подпис дата
    изготвил забележка успех класс класса группа группы подгруппа список школа мальчики девочки
    подпись составил примечание балл klasse gruppe liste klassenliste classe groupe clase grupo
    lista turma"""
)
# The headings of columns that do not hold the student's name, whatever else they say.
OTHER = (LABELS - STUDENTS) | _words(
    """no nr num number id code email mail address phone mobile tel telephone username user login
    nickname preferred role status form house homeroom gender sex age dob birth birthday born
    coach city town country street district nationality language subject department company
    employer organisation organization mark score quiz exam result comment comments remarks seat
    timestamp parent parents guardian mother father carer contact emergency mentor manager advisor
    номер егн имейл поща телефон адрес град село пол роля статус оценка бележки родител родителя
    настойник майка майката баща бащата потребителско почта город роль оценка рождения логин
    родитель родители родителей мать матери отец отца опекун представителя matrikelnummer ort
    wohnort stadt geburtsdatum geschlecht eltern mutter vater benutzername ville sexe naissance
    responsable père mère ciudad correo padre madre città genitore cidade klas klasa miasto
    学号 班级"""
)
_OF_NAMES = NAME | WHOLE | WHICH_PART | PART | STUDENT | STUDENTS


class Heading(Enum):
    NAME = auto()  # “Full name”, “Student”, or a “Name” that may be only the given one
    PART = auto()  # “Surname”
    OTHER = auto()  # “Email”, “Parent's name”
    UNKNOWN = auto()

    @property
    def names_student(self) -> bool:
        return self in (Heading.NAME, Heading.PART)

    @property
    def is_known(self) -> bool:
        return self is not Heading.UNKNOWN


def heading_of(cell: str) -> Heading:
    """Return what a cell would mean at the head of a column."""
    return _heading_of(cell) if 0 < len(cell) <= LONGEST else Heading.UNKNOWN


@lru_cache(maxsize=4096)
def _heading_of(cell: str) -> Heading:
    if OTHER.intersection(words_of(cell)) or cell.startswith(("#", "№")):
        return Heading.OTHER
    said = set(words_of(_ASIDE.sub("", cell))) - FILLER
    if not said or not said <= _OF_NAMES or (_NUMBERED.search(cell) and said & STUDENT):
        return Heading.UNKNOWN
    is_one_part = max(len(said & (NAME | PART)), len(said & WHICH_PART)) == 1
    is_part = is_one_part and said & (PART | WHICH_PART) and not said & WHOLE
    return Heading.PART if is_part else Heading.NAME
