"""Signing up, in and out, and looking after an account."""

from collections.abc import Callable

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.store import learners
from trainer.store.learners import Learner
from trainer.text import InputError, msg
from trainer.web import credentials
from trainer.web import visitor as visitors
from trainer.web.errors import error_page
from trainer.web.security import local_address
from trainer.web.site import now, writing
from trainer.web.visitor import account_required, tell, visitor

blueprint = Blueprint("account", __name__)


def _field(name: str) -> str:
    return request.form.get(name, "")


def _onward() -> str:
    return local_address(request.args.get("next"), url_for("home.index"))


def _form(template: str, act: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    """Show a form, act on it, or show it again with what was wrong."""
    if request.method != "POST":
        return render_template(template, problem=None)
    try:
        return act()
    except InputError as error:
        status = 429 if error.code == "throttled" else 400
        return render_template(template, problem=error.message), status


def _show_code(code: str) -> str:
    return render_template("account/recovery_code.html", code=code, onward=_onward())


def _enter(account: Learner) -> None:
    guest = visitor()
    if guest.stored and guest.name is None:
        with writing() as db:
            learners.absorb_guest(db, guest.learner, account)
        tell(msg("The answers you gave as a guest are now in your account."))
    visitors.sign_in_as(account.id, account.sign_in_version)


@blueprint.route("/sign-up", methods=["GET", "POST"])
def sign_up() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        name = credentials.valid_name(_field("name"))
        password_hash = credentials.hash_password(_field("password"))
        code, code_hash = credentials.new_recovery_code()
        guest = visitor().learner
        with writing() as db:
            if learners.by_name(db, name):
                message = msg("The name “{name}” is taken. If it is yours, sign in.", name=name)
                raise InputError("name-taken", message)
            learners.ensure(db, guest, now())
            if not learners.name_guest(db, guest.id, name):
                raise InputError("signed-up", msg("You have just signed up in another tab."))
            learners.set_recovery(db, guest.id, code_hash)
            version = learners.set_password(db, guest.id, password_hash)
        visitors.sign_in_as(guest.id, version)
        return _show_code(code)

    if visitor().name:
        return redirect(_onward(), 303)
    if not current_app.config["SIGN_UPS"]:
        text = msg(
            "Ask your teacher, or whoever runs this site, for an account. You can still practise "
            "as a guest."
        )
        return error_page(msg("Sign-ups are closed"), text, 403)
    return _form("account/sign_up.html", act)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        _enter(credentials.by_password(_field("name"), _field("password")))
        return redirect(_onward(), 303)

    return _form("account/sign_in.html", act)


@blueprint.route("/recover", methods=["GET", "POST"])
def recover() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        account = credentials.by_recovery_code(_field("name"), _field("code"))
        password_hash = credentials.hash_password(_field("password"))
        code, code_hash = credentials.new_recovery_code()
        with writing() as db:
            learners.set_recovery(db, account.id, code_hash)
            version = learners.set_password(db, account.id, password_hash)
        _enter(account._replace(sign_in_version=version))
        return _show_code(code)

    return _form("account/recover.html", act)


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    if visitor().name:  # a guest who signed out could never get back in
        visitors.sign_out()
        tell(msg("You are signed out."))
    return redirect(url_for("home.index"), 303)


def _confirm_password() -> None:
    credentials.by_password(visitor().name or "", _field("current"))


@blueprint.route("/account/password", methods=["GET", "POST"])
@account_required
def change_password() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        _confirm_password()
        password_hash = credentials.hash_password(_field("password"))
        with writing() as db:
            version = learners.set_password(db, visitor().id, password_hash)
        visitors.sign_in_as(visitor().id, version)
        tell(msg("Your password is changed, and your other devices are signed out."))
        return redirect(url_for("settings.index"), 303)

    return _form("account/password.html", act)


@blueprint.route("/account/recovery-code", methods=["GET", "POST"])
@account_required
def replace_code() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        _confirm_password()
        code, code_hash = credentials.new_recovery_code()
        with writing() as db:
            learners.set_recovery(db, visitor().id, code_hash)
        return _show_code(code)

    return _form("account/replace_code.html", act)


@blueprint.route("/account/delete", methods=["GET", "POST"])
def delete() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        if visitor().name:
            _confirm_password()
        with writing() as db:
            learners.delete(db, visitor().id)
        visitors.sign_out()
        tell(msg("Your data is deleted."))
        return redirect(url_for("home.index"), 303)

    return _form("account/delete.html", act)
