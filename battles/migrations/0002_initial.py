import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('battles', '0001_initial'),
        ('campaigns', '0001_initial'),
        ('warbands', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='aftermath',
            name='warband',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='aftermaths', to='warbands.warband'),
        ),
        migrations.AddField(
            model_name='battle',
            name='campaign',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='battles', to='campaigns.campaign'),
        ),
        migrations.AddField(
            model_name='battle',
            name='rule_set',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='campaigns.ruleset'),
        ),
        migrations.AddField(
            model_name='aftermath',
            name='battle',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='aftermaths', to='battles.battle'),
        ),
        migrations.AddField(
            model_name='correction',
            name='battle',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='corrections', to='battles.battle'),
        ),
        migrations.AddField(
            model_name='correction',
            name='entry',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='correction', to='campaigns.entry'),
        ),
        migrations.AddField(
            model_name='correctiondraft',
            name='battle',
            field=models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='correction_draft', to='battles.battle'),
        ),
        migrations.AddField(
            model_name='pairing',
            name='warband',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pairings', to='warbands.warband'),
        ),
        migrations.AddField(
            model_name='report',
            name='battle',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='battles.battle'),
        ),
        migrations.AddField(
            model_name='report',
            name='warband',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='warbands.warband'),
        ),
        migrations.AddField(
            model_name='side',
            name='battle',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sides', to='battles.battle'),
        ),
        migrations.AddField(
            model_name='side',
            name='warband',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sides', to='warbands.warband'),
        ),
        migrations.AddField(
            model_name='tap',
            name='actor',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='tap',
            name='battle',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='taps', to='battles.battle'),
        ),
        migrations.AddConstraint(
            model_name='battle',
            constraint=models.UniqueConstraint(fields=('campaign', 'uid'), name='one_battle_a_uid'),
        ),
        migrations.AddConstraint(
            model_name='battle',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='one_battle_a_number'),
        ),
        migrations.AddConstraint(
            model_name='aftermath',
            constraint=models.UniqueConstraint(fields=('battle', 'warband'), name='one_aftermath'),
        ),
        migrations.AddConstraint(
            model_name='pairing',
            constraint=models.UniqueConstraint(fields=('warband', 'chapter'), name='one_pairing'),
        ),
        migrations.AddConstraint(
            model_name='report',
            constraint=models.UniqueConstraint(fields=('battle', 'warband'), name='one_report'),
        ),
        migrations.AddConstraint(
            model_name='side',
            constraint=models.UniqueConstraint(fields=('battle', 'warband'), name='one_side'),
        ),
        migrations.AddConstraint(
            model_name='tap',
            constraint=models.UniqueConstraint(fields=('battle', 'key'), name='one_tap_a_key'),
        ),
    ]
