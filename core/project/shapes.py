"""Try and adjust a project's style and structure."""

from .. import yamlfile
from ..errors import CalamoError
from ..language.lexicon import Language
from ..structure.rules import constrained
from ..style.tryout import Tryout, stock
from .project import Project
from .storage.folder import atomic


def tryout_for(project: Project | None, language: Language) -> Tryout:
    """A stock paragraph serves until the sources have been read: nobody waits for a sample."""
    materials = project.fresh_materials() if project and project.language is language else None
    if not (project and materials and materials.compliant):
        return stock(language)
    return Tryout.of(project.plan(), materials, project.config.narrator) or stock(language)


def set_narrator(project: Project, name: str) -> None:
    """Who says "I" under a first-person style. An empty name takes it back."""
    people = [actor for actor in project.materials().actors if actor.type == "person"]
    wanted = " ".join(name.lower().split())
    meant = [p for p in people if wanted in (variant.lower() for variant in (p.name, *p.variants))]
    if wanted and len(meant) != 1:
        known = ", ".join(person.name for person in (meant or people)[:12]) or "nobody"
        raise CalamoError(f"“{name}” must be one person of the sources. They have: {known}.")
    with project.store.atomic():
        with project.configuring() as config:
            config.narrator = meant[0].name if wanted else ""
        project.record("set narrator", name=project.config.narrator)


@atomic
def set_constraint(project: Project, rule: str, constraint: str) -> None:
    """In the project's own copy, whose comments stay. Its source cartridge is derived anew."""
    changed = constrained(project.structure, rule, constraint, project.files.channel)
    if changed == project.structure:
        return
    # A hand edit that is still to be confirmed must not be confirmed along with this.
    was_current = project.cartridges.source_is_current
    yamlfile.save(project.cartridges.path("structure"), changed)
    project.record("change constraint", rule=rule, constraint=constraint)
    if was_current:
        project.cartridges.derive_source()
