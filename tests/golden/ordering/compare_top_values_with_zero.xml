<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="1" name="r" type="Convert" version="opset1"><data destination_type="i32"/><rt_info><attribute name="precise" version="0"/></rt_info><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input><output><port id="1" precision="I32" names="r"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="2" name="top/Const_1" type="Const" version="opset1"><data element_type="i64" shape="" offset="0" size="8"/><output><port id="0" precision="I64"></port></output></layer>
<layer id="3" name="top" type="TopK" version="opset11"><data axis="-1" mode="max" sort="value" index_element_type="i64" stable="true"/><input><port id="0" precision="I32"><dim>-1</dim><dim>4</dim></port><port id="1" precision="I64"></port></input><output><port id="2" precision="I32" names="top"><dim>-1</dim><dim>3</dim></port><port id="3" precision="I64" names="at"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="4" name="y/Const" type="Const" version="opset1"><data element_type="i32" shape="" offset="8" size="4"/><output><port id="0" precision="I32"></port></output></layer>
<layer id="5" name="y" type="NotEqual" version="opset1"><data auto_broadcast="numpy"/><rt_info><attribute name="mo_workarounds" version="0" value="compare_top_values_with_zero"/></rt_info><input><port id="0" precision="I32"><dim>-1</dim><dim>3</dim></port><port id="1" precision="I32"></port></input><output><port id="2" precision="BOOL" names="y"><dim>-1</dim><dim>3</dim></port></output></layer>
<layer id="6" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="BOOL"><dim>-1</dim><dim>3</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="1" to-port="0"/>
<edge from-layer="1" from-port="1" to-layer="3" to-port="0"/>
<edge from-layer="2" from-port="0" to-layer="3" to-port="1"/>
<edge from-layer="3" from-port="2" to-layer="5" to-port="0"/>
<edge from-layer="4" from-port="0" to-layer="5" to-port="1"/>
<edge from-layer="5" from-port="2" to-layer="6" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
